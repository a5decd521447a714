// The analysis of a match: the chart, the moves that swung it with a better one for each, and the rolls that mattered.
import './analysis.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import { sharesOf } from '../../../replay/analysis.ts';
import { greatestOf, type Mistake, mistakesIn, type Roll, rollsIn } from '../../../replay/swings.ts';
import { Button, Complaint, option } from '../../pages/controls.tsx';
import type { ReplayPlayer } from '../player.ts';
import type { Analyser } from './analyser.ts';
import { Chart, percent } from './chart.tsx';

export interface CardProps {
  replayPlayer: ReplayPlayer;
  analyser: Analyser;
  /** Whose chance to show first. Without one, it is the first person's. */
  seat: Seat | undefined;
  onTry(mistake: Mistake): void;
}

function MistakeRow({
  mistake,
  number,
  name,
  onTry,
}: {
  mistake: Mistake;
  number: number;
  name: string;
  onTry(): void;
}): VNode {
  const { stretch, seat, chance, played, better } = mistake;
  return (
    <li>
      <b class="analysis-pin">{number}</b>
      <p>
        <b>
          {stretch.name}, <bdi>{name}</bdi>: from {percent(chance)} to {percent(stretch.chosen[seat]!)}
        </b>
        <span>Played: {played}.</span>
        <span>Better: {better}.</span>
      </p>
      <Button label="Try it" aria-label={`Try it from ${stretch.name}`} colour="gold" type="submit" onClick={onTry} />
    </li>
  );
}

function RollRow({
  roll: { stretch, before, after },
  seat,
  onWatch,
}: {
  roll: Roll;
  seat: Seat;
  onWatch(): void;
}): VNode {
  return (
    <li>
      <i class="analysis-pin dice" />
      <p>
        <b>
          {stretch.name}, {after > before ? 'good' : 'bad'} luck: from {percent(before)} to {percent(after)}
        </b>
        <span>{stretch.rolls[seat]}.</span>
      </p>
      <Button label="Watch" aria-label={`Watch the roll of ${stretch.name}`} type="submit" onClick={onWatch} />
    </li>
  );
}

export function AnalysisCard({ replayPlayer, analyser, seat: own, onTry }: CardProps): VNode {
  const { players, outcome, steps } = replayPlayer.playback.replay.header;
  const [seat, setSeat] = useState(
    own ??
      Math.max(
        0,
        players.findIndex(({ isBot }) => !isBot),
      ),
  );
  const [picked, setPicked] = useState<number>();
  const [names, stretches] = [replayPlayer.names.value, analyser.stretches.value];
  const [isDone, failure] = [analyser.isDone.value, analyser.failure.value];
  const rolls = rollsIn(stretches, seat, isDone && outcome ? sharesOf(outcome, players.length)[seat] : undefined);
  const mistakes = isDone ? mistakesIn(stretches, seat) : [];
  const greatRolls = isDone ? greatestOf(rolls) : [];
  const progress = isDone ? 1 : (stretches.at(-1)?.to ?? 0) / Math.max(1, steps);
  const selected = picked ?? (mistakes[0] ? stretches.indexOf(mistakes[0].stretch) : rolls.length - 1);
  const roll = rolls[selected];
  const selectedText = roll
    ? `${roll.stretch.name}: ${percent(roll.stretch.best[seat]!)}, then ${percent(roll.before)} by choice, and ${percent(roll.after)} by the dice.`
    : 'Too little was played to judge.';
  function watchFrom(frame: number): void {
    replayPlayer.seek(frame);
    replayPlayer.isPlaying.value = true;
  }

  return (
    <form class="panel card replay-card analysis" method="dialog">
      <header>
        <h1>Chance of winning</h1>
        {players.length > 1 && (
          <select
            aria-label="Player"
            value={seat}
            onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}
          >
            {names.map((name, each) => option(each, name))}
          </select>
        )}
        <Button label="Close" type="submit" />
      </header>
      <Complaint text={failure} />
      {!failure && (
        <>
          <Chart {...{ seat, rolls, progress, mistakes, greatRolls, selected, selectedText }} onSelect={setPicked} />
          <div class="analysis-reading">
            <small class="analysis-key">
              <i class="choices" /> Choices <i class="dice" /> Dice
            </small>
            <p role="status">{isDone ? selectedText : 'Analysing…'}</p>
            {isDone && roll && (
              <Button label="Watch from here" type="submit" onClick={() => watchFrom(roll.stretch.from)} />
            )}
          </div>
        </>
      )}
      {isDone && (
        <ul class="analysis-swings" aria-label="What swung it">
          {mistakes.map((mistake, at) => (
            <MistakeRow
              key={at}
              {...{ mistake }}
              number={at + 1}
              name={names[mistake.seat]!}
              onTry={() => onTry(mistake)}
            />
          ))}
          {!mistakes.length && <li>No move cost much of a chance.</li>}
          {greatRolls.map((each) => (
            <RollRow key={each.stretch.from} roll={each} seat={seat} onWatch={() => watchFrom(each.stretch.to - 1)} />
          ))}
        </ul>
      )}
    </form>
  );
}
