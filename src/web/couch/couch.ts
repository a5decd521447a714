// Couch play: the people at this screen. The first has the keyboard, the touch screen and any spare pad. Each other has
// one pad and a session of his own. At a television the first session is the television's, which has no seat.
import { effect, signal } from '@preact/signals';
import { lastMenuPad } from '../../kit/input/pad-menus.ts';
import { connectedPads, type PadNews, watchPads } from '../../kit/input/pads.ts';
import { type DeviceAssignment, EVERYTHING } from '../../kit/input/scheme.ts';
import type { Profile } from '../../protocol/profiles.ts';
import { MAX_PLAYERS_AT_A_DEVICE } from '../../protocol/status.ts';
import { helloOf } from '../profile/profiles.ts';
import type { Session } from '../session.ts';
import { type Claim, claimsAfter } from './pad-claims.ts';
import { forgetCouch, type KeptPlayer, keepCouch, keptCouch } from './stored.ts';

export interface Local extends KeptPlayer {
  session: Session;
}

/** Any spare pad can take it up. */
const NO_PAD: Claim = { index: -1, model: '', isPlugged: false };

export class Couch {
  readonly players = signal<readonly Local[]>([]);
  private plugged: readonly number[] = [];

  /** Make it once the room has let the first player in. It lasts until `until`. */
  constructor(
    private readonly first: Session,
    until: AbortSignal,
  ) {
    const [own, ...kept] = keptCouch(first);
    // A new tab has kept nothing, but a saved match and a room both remember who was at this screen.
    const remembered = first.endpoint.companions ?? (own ? undefined : first.welcome.peek()?.companions.map(helloOf));
    const others = remembered?.map((each, place) => ({ ...each, pad: kept[place]?.pad ?? NO_PAD })) ?? kept;
    this.players.value = [
      { session: first, name: '', pad: claimOn(lastMenuPad()) ?? own?.pad },
      ...others.map((each) => ({ ...each, session: first.companion(each) })),
    ];
    watchPads((news) => this.hear(news), until);
    const stop = effect(() => this.review());
    until.addEventListener('abort', () => {
      stop();
      forgetCouch();
      for (const { session } of this.players.peek().slice(1)) session.close();
    });
  }

  get hasRoom(): boolean {
    return this.sessions.length < MAX_PLAYERS_AT_A_DEVICE;
  }

  /** Those of its people, which a television's own is not. Reactive. */
  get sessions(): Session[] {
    return this.players.value.map(({ session }) => session).filter(({ isTelevision }) => !isTelevision);
  }

  /** At a television one player may join without a pad, and has the keyboard. Otherwise the first player has it. */
  get keyboardPlayer(): Session | undefined {
    const padless = this.players.value.find(({ session, pad }) => !session.isTelevision && !pad);
    return this.first.isTelevision ? padless?.session : this.first;
  }

  /** As the room calls him. Reactive. */
  nameOf(session: Session): string {
    const member = this.first.status.value?.members.find(({ id }) => id === session.member.value);
    return member?.name ?? this.localOf(session)?.name ?? '';
  }

  /** Someone alone at a screen can always pick up another device. Reactive. */
  lacksPad(session: Session): boolean {
    return !session.isTelevision && this.players.value.length > 1 && this.localOf(session)?.pad?.isPlugged === false;
  }

  holderOf(pad: number): Session | undefined {
    return this.players.peek().find((each) => each.pad?.isPlugged && each.pad.index === pad)?.session;
  }

  holdingOf(session: Session): DeviceAssignment {
    if (session.isTelevision) return EVERYTHING;
    const hasKeyboard = session === (this.keyboardPlayer ?? this.sessions[0]);
    return { hasKeyboard, hasPad: (pad) => (this.holderOf(pad) ?? this.first) === session };
  }

  /** The pad must not be another newcomer's. If it is the first player's, he is left with the keyboard. */
  add(profile: Profile, pad: number | undefined): void {
    const hello = helloOf(profile);
    if (pad !== undefined && this.holderOf(pad)) this.freeFirst();
    this.players.value = [
      ...this.players.peek(),
      { ...hello, session: this.first.companion(hello), pad: claimOn(pad) },
    ];
  }

  /** The first player does without a pad. */
  freeFirst(): void {
    this.players.value = this.players.peek().map((each, place) => (place ? each : { ...each, pad: undefined }));
  }

  remove(session: Session): void {
    session.client.ask({ type: 'leave' });
    this.drop(session);
  }

  private drop(session: Session): void {
    session.close();
    this.players.value = this.players.peek().filter((each) => each.session !== session);
  }

  private localOf(session: Session): Local | undefined {
    return this.players.value.find((each) => each.session === session);
  }

  private hear({ pads }: PadNews): void {
    const players = this.players.peek();
    const claims = claimsAfter(
      players.map(({ pad }) => pad),
      pads,
      this.plugged,
    );
    this.plugged = pads.map(({ index }) => index);
    if (claims.some((claim, place) => claim !== players[place]!.pad))
      this.players.value = players.map((each, place) => ({ ...each, pad: claims[place] }));
  }

  /** Runs at every change. Whoever the room has turned away goes, and the rest are kept for a reload. */
  private review(): void {
    const players = this.players.value;
    for (const each of players.slice(1)) {
      const ending = each.session.ending.value;
      each.token = each.session.welcome.value?.token ?? each.token;
      // An upgrade reloads the page, and he comes back with it.
      if (!ending || ending.isUpgrade) continue;
      this.first.notice.value = { text: `${each.name}: ${ending.message}` };
      this.drop(each.session);
    }
    keepCouch(this.first, this.players.peek());
  }
}

function claimOn(index: number | undefined): Claim | undefined {
  const pad = connectedPads().find((each) => each.index === index);
  return pad && { index: pad.index, model: pad.id, isPlugged: true };
}
