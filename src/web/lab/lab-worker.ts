// One of the lab's workers. It gets the plans once, so that what a game derives from its map is built once.
import type { LabPlan } from '../../lab/plan.ts';
import { type Answer, doJob, type Job } from './jobs.ts';

const answer = (message: Answer): void => self.postMessage(message);

self.onmessage = ({ data: plans }: MessageEvent<LabPlan[]>): void => {
  self.onmessage = ({ data: job }: MessageEvent<Job>) =>
    doJob(plans, job).then(
      (done) => answer({ done }),
      (error: Error) => answer({ failure: error.message }),
    );
  answer('open');
};
