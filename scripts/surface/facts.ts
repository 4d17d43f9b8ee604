// A public surface as lines of text. A line is a fact that programs may rely on:
//   subject          it exists
//   subject ≤ 100    an input may be this large, at least (≥ is the same for small)
//   subject ⊆ a b    nothing is added to this set: the required inputs, or the types of an output
const BOUNDED = /^(.*) ([≤≥⊆]) ?(.*)$/;

const STILL_HOLDS = {
  "≤": (was, now) => Number(now) >= Number(was),
  "≥": (was, now) => Number(now) <= Number(was),
  "⊆": (was, now) => now.split(" ").every((member) => member === "" || was.split(" ").includes(member)),
};

export const within = (subject, members) => `${subject} ⊆ ${[...new Set(members)].sort().join(" ")}`.trimEnd();

/** The released facts that no longer hold. */
export function brokenFacts(released, current) {
  const present = new Set(current);
  const bounds = new Map(current.map((fact) => BOUNDED.exec(fact)).flatMap((m) => (m ? [[m[1] + m[2], m[3]]] : [])));
  return released.filter((fact) => {
    if (present.has(fact)) return false;
    const [, subject, sign, was] = BOUNDED.exec(fact) ?? [];
    return !(bounds.has(subject + sign) && STILL_HOLDS[sign](was, bounds.get(subject + sign)));
  });
}
