import { arenaGame } from "../arena/setup";
import { heistGames } from "../heist/games";
import type { Game } from "./game";

/** In the order of the menu. */
export const games: readonly Game[] = [
  ...heistGames,
  arenaGame,
];
