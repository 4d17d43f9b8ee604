names:
  parent_name_share: 0
  native_title_share: 0
  always_styled: true
  titles:
    low: [Officer, Private, Nurse, Coach, Deputy]
    medium: [Doctor, Detective, Sergeant, Professor, Pastor, Agent, Lieutenant]
    high: [Judge, Senator, Mayor, Commissioner, Director, Dean]
    royal:
      - President
      - Governor
      - Ambassador
      - { male: Prince, female: Princess, neutral: Premier }
  honorifics:
    low:
      - { male: Mr., female: Ms., neutral: Mx. }
    medium:
      - { male: Mr., female: Ms., neutral: Mx. }
      - Dr.
    high: [The Honorable]
    royal:
      - { male: His Excellency, female: Her Excellency, neutral: Their Excellency }
