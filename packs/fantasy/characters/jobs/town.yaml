# More work, of the town and the court.
characters:
  jobs:
    - id: bailiff
      title: bailiff
      when: { role: warrior }
      bent: official
      tone: [wry, cosy]
      does: serves the summonses that other bailiffs are afraid to deliver
    - id: night_porter
      title: night porter
      when: { role: rogue }
      class: outcast
      conspicuous: true
      tone: [wry, cosy]
      does: is questioned by the magistrate every time anything goes missing
    - id: quarantine_officer
      title: quarantine officer
      when: { role: healer }
      bent: official
      tone: [wry, cosy]
      does: can close the gates with one signature and has done it twice
    - id: duelist
      title: duelist
      when: { role: hybrid }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: is barred from two fencing clubs for using spells
    - id: schoolteacher
      title: schoolteacher
      when: { role: civilian }
      tone: [wry, cosy]
      does: can silence a room of forty children by putting down the chalk
    - id: landholder
      title: landholder
      when: { role: civilian }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: owns a great deal of marsh and one good road
    - id: hired_mourner
      title: hired mourner
      when: { role: bard }
      tone: [wry, cosy]
      does: can make strangers weep at the funeral of a moneylender
    - id: peddler
      title: peddler
      when: { type: merchant }
      class: peasant
      tone: [wry, cosy]
      does: carries the whole shop in one pack
    - id: teacher_clergy
      title: teacher of {art}
      when: { type: trainer }
      class: clergy
      tone: [wry, cosy]
      does: holds lessons in the cloister before the first service
    - id: teacher_peasant
      title: teacher of {art}
      when: { type: trainer }
      class: peasant
      tone: [wry, cosy]
      does: gives lessons in a barn once the day's work is in
    - id: night_sentry
      title: night sentry
      when: { type: guard }
      class: peasant
      tone: [wry, cosy]
      does: guards the granary and has named its mice
    - id: magistrate
      title: magistrate
      when: { type: noble }
      class: noble
      tone: [wry, cosy]
      does: hears forty cases before lunch
    - id: courtier
      title: courtier
      when: { type: noble }
      class: noble
      tone: [wry, cosy]
      does: has been in and out of favor [three|four|five] times
    - id: royal_cousin
      title: royal cousin
      when: { type: noble }
      class: royalty
      tone: [wry, cosy]
      does: stands [ninth|eleventh|fourteenth] in line and opens a great many bridges
    - id: royal_treasurer
      title: royal treasurer
      when: { type: noble }
      class: royalty
      tone: [wry, cosy]
      does: is the only member of the family who can add
    - id: wrecker
      title: wrecker
      when: { type: enemy }
      class: peasant
      bent: cruel
      tone: [wry, cosy]
      does: moves the shore lights on bad nights
