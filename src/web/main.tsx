// Starts the pages.
import '../kit/comfort.ts';
import '../kit/theme.css';
import './styles/parts.css';
import './styles/evening.css';
import './styles/forced-colours.css';
import { render, type VNode } from 'preact';
import { playMenuSound } from '../kit/audio/menu-sounds.ts';
import { guardDoublePresses } from '../kit/input/double-press.ts';
import { learnLayout } from '../kit/input/layout.ts';
import { watchPadMenus } from '../kit/input/pad-menus.ts';
import { readCode } from '../protocol/codes.ts';
import { reloadIfUpgraded } from './arcade.ts';
import { pageAt } from './games.ts';
import { mixer } from './mixer.ts';
import { keepForOffline } from './offline.ts';
import { OUTSIDE_GAMES } from './outside-games.ts';
import { DeadEnd } from './pages/dead-end.tsx';
import { LazyPageView, lazy } from './pages/lazy-page.tsx';
import { loadProfiles } from './profile/profiles.ts';
import { manifests } from './registry.ts';
import { ReplayPage, watchDrops } from './replay/entry.tsx';
import { RoomPage } from './room/room-page.tsx';
import { route } from './route.ts';
import { allowTranslation } from './translation.ts';
import { CHALLENGES, DESIGNS, EDITOR, HISTORY, LAB, PROFILE } from './workshop.ts';

// Each is downloaded when it is opened, so that a guest's phone gets only a room's pages.
const Home = lazy(async () => (await import('./pages/home.tsx')).Home);
const SoloPage = lazy(async () => (await import('./solo/solo-page.tsx')).SoloPage);
const Television = lazy(async () => (await import('./television/page.tsx')).Television);

function App(): VNode {
  const [section, name = '', mode] = route.value;
  const code = readCode(name);
  if (section === undefined) return <Home />;
  // A chat may have taken the punctuation after a link for a part of it.
  if (section === 'r' && code && /^tv\b/i.test(mode ?? '')) return <Television key={route.value} code={code} />;
  if (section === 'r' && code) return <RoomPage key={route.value} code={code} />;
  if (section === 'r') return <DeadEnd text="A room code is four letters." asksForCode />;
  if (section === 'play' && manifests.some(({ id }) => id === name)) return <SoloPage key={route.value} game={name} />;
  if (section === 'replays') return <ReplayPage key={route.value} id={name} />;
  if (section === 'editor') return <LazyPageView key={EDITOR} workshop={EDITOR} />;
  const own = [CHALLENGES, DESIGNS, HISTORY, PROFILE, LAB].find(({ path }) => path === `/${section}`);
  if (own) return <LazyPageView key={route.value} workshop={own} />;
  const workshop = pageAt(`/${section}`);
  if (workshop) return <LazyPageView key={workshop} workshop={workshop} />;
  return <DeadEnd text="There is nothing at this address." />;
}

guardDoublePresses();
allowTranslation();
route.subscribe(([section]) => section !== undefined && section !== 'r' && keepForOffline());
// A script that has gone from the server is the usual sign of an upgrade.
addEventListener('vite:preloadError', () => void reloadIfUpgraded());
document.addEventListener('visibilitychange', () => document.hidden || void reloadIfUpgraded());
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('.button, .choice input')) playMenuSound(mixer, 'tap');
});

// Typing a name already shows which letters this keyboard has.
learnLayout();
watchPadMenus(async (field) => (await import('./settings/on-screen-keyboard.tsx')).openKeyboard(field));
watchDrops();
void loadProfiles();
// A browser that is too old has a message in its place.
const app = document.getElementById('app');
// A game from outside brings its own Zod, which shares the settings of ours.
if (OUTSIDE_GAMES.length) void import('./no-eval.ts').then(() => app && render(<App />, app));
else if (app) render(<App />, app);
