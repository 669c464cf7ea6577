import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { LANGUAGES, type Language } from "../../base/language.js";
import { useAddress } from "./address.js";
import { FRAME_WORDS } from "./words.js";

const Chosen = createContext<[Language, (language: Language) => void]>(["en", () => undefined]);

/** The first of the reader's language tags, such as `uk-UA`, that the page speaks, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? "en";
}

interface Props {
  /** The language that the command was told. The address overrules it, and it overrules the browser. */
  readonly given: Language | undefined;
  readonly children: ComponentChildren;
}

/** Holds the page's language for all that is inside it. */
export function LanguageProvider({ given, children }: Props): JSX.Element {
  const chosen = useAddress("lang", LANGUAGES, given ?? preferredLanguage(navigator.languages));
  useLayoutEffect(() => {
    document.documentElement.lang = chosen[0];
  }, [chosen[0]]);
  return <Chosen.Provider value={chosen}>{children}</Chosen.Provider>;
}

export function useLanguage(): Language {
  return useContext(Chosen)[0];
}

export function LanguageSwitch(): JSX.Element {
  const [current, choose] = useContext(Chosen);
  return (
    <fieldset class="modes languages" aria-label={FRAME_WORDS[current].language}>
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          title={FRAME_WORDS[language].name}
          aria-pressed={language === current}
          onClick={() => choose(language)}
        >
          {FRAME_WORDS[language].shortName}
        </button>
      ))}
    </fieldset>
  );
}
