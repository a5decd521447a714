// Vibrates a phone that is a controller. Safari has no vibration, and Chrome allows it only after a tap.

const MILLISECONDS = { press: 12, event: 120, refusal: [40, 60, 40] };

export function buzz(kind: keyof typeof MILLISECONDS): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(MILLISECONDS[kind]);
}
