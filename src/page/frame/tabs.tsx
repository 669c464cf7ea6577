import type { JSX } from "preact";

interface Props {
  readonly names: readonly string[];
  readonly current: string;
  onOpen(name: string): void;
}

/** The row of tabs: one stop for the Tab key, within which the arrow keys move. */
export function Tabs({ names, current, onOpen }: Props): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = names.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const name = names[(target + names.length) % names.length];
    onOpen(name);
    document.getElementById(`tab-${name}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Problems" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-controls={`panel-${name}`}
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onOpen(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
