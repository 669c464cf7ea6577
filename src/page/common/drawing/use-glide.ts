import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mix } from "./geometry.js";

const GLIDE_MS = 800;

/**
 * Follows `target`: smoothly when it moves by one, and at once when it jumps, when `scene` changes or
 * when the reader asks for reduced motion.
 */
export function useGlide(target: number, scene: unknown): number {
  const [, redraw] = useState(0);
  const { current: state } = useRef({ value: target, target, scene });
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (still || state.scene !== scene || Math.abs(target - state.target) > 1) state.value = target;
  Object.assign(state, { target, scene });

  useLayoutEffect(() => {
    const origin = state.value;
    if (origin === target) return;
    const began = performance.now();
    const advance = (): void => {
      const time = Math.min(1, (performance.now() - began) / GLIDE_MS);
      state.value = time === 1 ? target : mix(origin, target, (1 - Math.cos(Math.PI * time)) / 2);
      redraw((count) => count + 1);
      if (time < 1) frame = requestAnimationFrame(advance);
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }, [target, scene]);
  return state.value;
}
