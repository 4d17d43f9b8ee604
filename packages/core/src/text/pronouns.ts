export interface Pronouns {
  they: string;
  them: string;
  their: string;
  theirs: string;
  themself: string;
}

const HE: Pronouns = { they: "he", them: "him", their: "his", theirs: "his", themself: "himself" };
const SHE: Pronouns = { they: "she", them: "her", their: "her", theirs: "hers", themself: "herself" };
const THEY: Pronouns = { they: "they", them: "them", their: "their", theirs: "theirs", themself: "themself" };

export function pronounsOf(gender: string | undefined): Pronouns {
  if (gender === "male") return HE;
  return gender === "female" ? SHE : THEY;
}
