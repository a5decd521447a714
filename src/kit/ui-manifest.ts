// The browser's half of a game's manifest: `games/ID/ui/manifest.ts`. It is apart from the other half, so that
// neither Node nor a worker is built with any screen.
import type { ComponentType } from 'preact';
import type { EditorSpec } from './editor-spec.ts';
import type { PageProps } from './page.ts';
import type { ControllerUi, GameUi } from './screen.ts';
import type { TurnUi } from './turn-screen.ts';

export interface UiManifest {
  /** The URL of its picture. */
  cover: string;
  /** A second way in from the front page. */
  shortcut?: { label: string; mode: string };
  /** Its keys and buttons are listed in the settings, where a player can change them. */
  isRemappable?: boolean;
  /** A drag can steer its camera, so the settings offer not to capture the mouse. */
  isMouseCaptureOptional?: boolean;
  loadScreen(): Promise<{ ui: GameUi | TurnUi }>;
  /**
   * What a phone downloads to be a controller: the controls of a real-time game, or a small screen for a game of turns.
   * Without it, the phone uses the game's own. It gets no rules, so it should import no schema.
   */
  loadController?(): Promise<{ ui: ControllerUi | TurnUi }>;
  /** For a game whose maps the editor opens. */
  loadEditorSpec?(): Promise<{ editorSpec: EditorSpec }>;
  /** For a game whose manifest has a `page`. */
  loadPage?(): Promise<ComponentType<PageProps>>;
  /** What its page kept under one key of local storage, before there was My designs. */
  oldWork?: { key: string; read(stored: unknown): Promise<{ name: string; content: object } | undefined> };
}

/** A game from outside gets a plain cover if it has none, and a plain screen if it is a game of turns. */
export type OutsideUiManifest = Partial<UiManifest>;
