import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { checkText } from '../authoring/check-text.ts';
import { checkFolder } from '../edition/index.ts';

export const checks = { checkFolder, checkText };

expose(checks, nodeEndpoint(parentPort!));
