import { expose } from 'comlink';
import { pagefindWorker } from '../../search/query/pagefind.ts';

expose(pagefindWorker);
