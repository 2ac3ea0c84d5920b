// A thread that seals its share of a large site.
import { parentPort, workerData } from 'node:worker_threads';
import { sealBatch } from './sealer.ts';

parentPort!.postMessage(await sealBatch(...(workerData as Parameters<typeof sealBatch>)));
