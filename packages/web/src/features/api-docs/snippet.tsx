// Odd pieces of a split are its matches. The export dialog's highlighter would not fit the landing page's budget.
const TOKENS = /("[^"\n]*"|'[^']*'|`[^`]*`|\b(?:const|await|import|from|if|throw|new|curl)\b|^pcg)/m;

const colorOf = (token: string): string => (/^\w/.test(token) ? "text-ember" : "text-[#b5d6a0]");

/** A few lines of our own JavaScript or shell. */
export const Snippet = ({ code, label }: { code: string; label: string }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
  <section aria-label={label} tabIndex={0} className="overflow-x-auto rounded-xl border bg-pit p-4 text-xs/5 text-soft">
    <pre>
      {code.split(TOKENS).map((piece, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never move.
        <span key={at} className={at % 2 === 1 ? colorOf(piece) : undefined}>
          {piece}
        </span>
      ))}
    </pre>
  </section>
);
