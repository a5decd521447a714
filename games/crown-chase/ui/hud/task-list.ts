// The open tasks with their progress. One that is done is ticked off, and stays a moment before the next takes its row.
import './tasks.css';
import { element, icon, setShare, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Config } from '../../rules/state.ts';
import { TASKS, type Task, wordsOf } from '../../rules/tasks.ts';
import { CHECK_MARK, DOOR } from '../icons.ts';

const DONE_SECONDS = 1.6;

class Row {
  private readonly words = element('span');
  private readonly count = element('b');
  private readonly dial = element('i', '', icon(DOOR, 'chase-door'), icon(CHECK_MARK, 'chase-tick'));
  readonly element = element('li', '', this.dial, this.words, this.count);
  task: Task | undefined;
  doneFor = DONE_SECONDS;

  show(isPointedAt: boolean, { map, tuning }: Config): void {
    const { task } = this;
    setShown(this.element, task !== undefined);
    if (!task) return;
    const isDone = this.doneFor < DONE_SECONDS;
    const { goal } = TASKS[task.kind];
    const prize = tuning.winBy === 'score' ? `+${tuning.taskPoints}` : '';
    setText(this.words, wordsOf(task, map));
    setText(this.count, isDone ? prize : goal > 1 ? `${task.progress}/${goal}` : '');
    setShare(this.dial, task.progress / goal);
    this.element.classList.toggle('done', isDone);
    this.element.classList.toggle('pointed', isPointedAt && !isDone);
  }
}

export class TaskList {
  readonly element: HTMLElement;
  private readonly rows: Row[];

  constructor(private readonly config: Config) {
    this.rows = times(config.tuning.openTasks, () => new Row());
    this.element = element('ul', 'chase-tasks', ...this.rows.map((row) => row.element));
    this.element.ariaLabel = 'Tasks';
  }

  /** The task that is `pointed` at wears the pointer's badge. */
  show(open: readonly Task[], done: readonly Task[], pointed: Task | undefined, seconds: number): void {
    const { rows } = this;
    for (const row of rows) {
      row.doneFor = done.some(({ id }) => id === row.task?.id) ? 0 : row.doneFor + seconds;
      if (row.doneFor >= DONE_SECONDS) row.task = open.find(({ id }) => id === row.task?.id);
    }
    for (const row of rows) {
      row.task ??= open.find((task) => !rows.some((other) => other.task === task));
      row.show(row.task === pointed, this.config);
    }
  }
}
