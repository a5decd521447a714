// A thread's job that gives back what it is given, unless that is "for ever".
export default function work(job) {
  while (job === 'for ever');
  return job;
}
