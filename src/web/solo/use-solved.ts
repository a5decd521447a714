// Lets a page mark the puzzles that have been solved.
import { useEffect, useState } from 'preact/hooks';
import { solvedMaps } from './solved.ts';

export function useSolved(game: string): readonly string[] {
  const [solved, setSolved] = useState<string[]>([]);
  useEffect(() => void solvedMaps(game).then(setSolved), [game]);
  return solved;
}
