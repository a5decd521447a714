// Lets the browser's Back close something that lies over a page, and leave the page under it as it is.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { interceptNextMove } from '../route.ts';

const isOnLayer = (): boolean => history.state?.isLayer === true;

let openLayers = 0;

function leaveLayer(): void {
  if (openLayers || !isOnLayer()) return;
  interceptNextMove(() => {});
  history.back();
}

/** The calling component has a step of its own in the history, for as long as it shows. */
export function useBackToClose(onClose: () => void): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    // A reload, or Forward, can leave the page on such a step already.
    if (!isOnLayer()) history.pushState({ ...history.state, isLayer: true }, '');
    const withdraw = interceptNextMove(() => close.current());
    openLayers++;
    return () => {
      openLayers--;
      withdraw();
      // Not at once, since another layer may be taking this one's place.
      setTimeout(leaveLayer);
    };
  }, []);
}
