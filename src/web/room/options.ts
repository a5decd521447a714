// The next game's options, and the host's own designs. A controller downloads them only if it is asked for them.
import '../local-work.ts';

export { OwnDesign } from './own-design.tsx';
export { PlanForm } from './plan-form.tsx';
