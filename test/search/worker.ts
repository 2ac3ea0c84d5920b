// Stands in for the browser's worker.
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { pagefindWorker } from '../../src/search/query/pagefind.ts';

expose(pagefindWorker, workerData);
