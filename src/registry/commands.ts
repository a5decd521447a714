// What a game is handed to add commands of its own. Games do not import Node, since pages load their manifests too.
import type { Command, Option } from 'commander';
import type { GameConfig } from '../engine/game.ts';

export interface CommandTools {
  /** Rejects with a FileError. It stops one byte past `maxBytes`. */
  bytesOf(path: string, maxBytes?: number): Promise<Uint8Array>;
  /** A map file of any game, or a shipped map of the given games. `verb` says in an error what it was wanted for. */
  openMap(map: string, gameIds: readonly string[], verb: string): Promise<OpenMap>;
  /** Replaces a different file only with `force`, which `forceOption` sets. */
  save(path: string, content: string | Uint8Array, flags: { force?: boolean }): void;
  forceOption(): Option;
  /** Parsers for the value of a flag. */
  seedNumber(text: string): number;
  oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word;
  /** These write to standard output, and spell out any character that would steer a terminal. */
  print(text: string): void;
  printLines(lines: Iterable<string>): Promise<void>;
  printJson(value: unknown): void;
  printHtml(html: string): void;
  /** One line on standard error. */
  say(line: string): void;
}

export interface OpenMap {
  manifest: { id: string; name: string };
  /** The game's defaults, on this map. */
  config: GameConfig;
}

export type AddCommands = (program: Command, tools: CommandTools) => void;
