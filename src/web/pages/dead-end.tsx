// Pages that hold one message: that something is on its way, or that it is not coming.
import type { ComponentChildren, VNode } from 'preact';
import { CodeForm } from './code-form.tsx';
import { LinkButton } from './controls.tsx';
import { Logo } from './logo.tsx';

export function Waiting({ text }: { text: string }): VNode {
  return (
    <main class="page centred">
      <Logo />
      <p class="aside" role="status">
        {text}
      </p>
    </main>
  );
}

interface DeadEndProps {
  text: string;
  asksForCode?: boolean;
  children?: ComponentChildren;
}

export function DeadEnd({ text, asksForCode = false, children }: DeadEndProps): VNode {
  return (
    <main class="page centred">
      <Logo />
      <section class="panel card">
        <h1>{text}</h1>
        {asksForCode && <CodeForm />}
        {children}
        <LinkButton label="Back to the arcade" to="/" />
      </section>
    </main>
  );
}
