import { reviewGame, type Review } from '@robotwar/wumpus';
import { gameOf, type GameRecord } from '@robotwar/wumpus/internal/viewing';

export default (record: GameRecord): Review => reviewGame(gameOf(record))!;
