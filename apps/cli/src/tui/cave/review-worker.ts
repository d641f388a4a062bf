import { parentPort, type MessagePort } from 'node:worker_threads';
import { reviewGame } from '@robotwar/wumpus';
import { gameOf, type GameRecord } from '@robotwar/wumpus/internal/viewing';

parentPort!.on('message', ({ record, reply }: { record: GameRecord; reply: MessagePort }) => {
  reply.postMessage(reviewGame(gameOf(record)));
});
