names:
  parent_name_share: 0
  native_title_share: 0
  always_styled: true
  own_cultures: [english, new_england, scottish, hungarian]
  older_english:
    {
      agnes: annis,
      alice: alys,
      amy: amice,
      audrey: etheldreda,
      cecily: sisley,
      edith: eadgyth,
      edmund: eadmund,
      edwin: eadwine,
      emma: emmot,
      hugh: hugo,
      mabel: amabel,
      margaret: margery,
      maud: mahalt,
      peter: piers,
      ralph: radulf,
      sybil: sibley,
      walter: wauter,
      william: willelm,
    }
  titles:
    low: [Private, Nurse, Constable, Porter, Cook]
    medium: [Doctor, Reverend, Captain, Inspector, Professor, Sergeant]
    high: [{ male: Sir, female: Dame, neutral: The Honorable }, Colonel, Judge, Canon]
    royal:
      [
        { male: Count, female: Countess, neutral: Regent },
        { male: Prince, female: Princess, neutral: Heir },
        { male: Duke, female: Duchess, neutral: Margrave },
      ]
  honorifics:
    low: [{ male: Mr., female: Miss, neutral: Neighbor }]
    medium: [{ male: Mr., female: Mrs., neutral: Dr. }, { male: Mr., female: Miss, neutral: Friend }]
    high: [The Honorable, { male: Sir, female: Lady, neutral: The Right Honorable }]
    royal: [{ male: His Highness, female: Her Highness, neutral: Their Highness }]
