import type { JSX } from "preact";

interface Props<Name> {
  /** What the row is called. */
  readonly label: string;
  /** The panel of each has the id `panel-<name>`, and is labelled by `tab-<name>`. */
  readonly names: readonly Name[];
  readonly current: Name;
  titleOf(name: Name): string;
  onOpen(name: Name): void;
}

/** The row of tabs: one stop for the Tab key, within which the arrow keys move. */
export function Tabs<Name extends string>({
  label,
  names,
  current,
  titleOf,
  onOpen,
}: Props<Name>): JSX.Element {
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
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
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
          {titleOf(name)}
        </button>
      ))}
    </div>
  );
}
