# More work, of the settled worlds.
characters:
  jobs:
    - id: quarantine_officer
      title: quarantine officer
      when: { role: healer }
      bent: official
      tone: [wry, cosy]
      does: can close the docks with one signature and has done it twice
    - id: duelist
      title: duelist
      when: { role: hybrid }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: is barred from two fencing clubs for using implants
    - id: schoolteacher
      title: schoolteacher
      when: { role: civilian }
      tone: [wry, cosy]
      does: can silence a room of forty children by putting down the stylus
    - id: landholder
      title: landholder
      when: { role: civilian }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: owns a great deal of bare rock and one good road
    - id: hired_mourner
      title: hired mourner
      when: { role: bard }
      tone: [wry, cosy]
      does: can make strangers weep at the funeral of a landlord
    - id: teacher_clergy
      title: teacher of {art}
      when: { type: trainer }
      class: clergy
      tone: [wry, cosy]
      does: holds lessons in the chapel before the first service
    - id: teacher_peasant
      title: teacher of {art}
      when: { type: trainer }
      class: peasant
      tone: [wry, cosy]
      does: gives lessons in a storage shed once the day's work is in
    - id: night_sentry
      title: night sentry
      when: { type: guard }
      class: peasant
      tone: [wry, cosy]
      does: guards the seed bank and has named its mice
    - id: royal_cousin
      title: royal cousin
      when: { type: noble }
      class: royalty
      tone: [wry, cosy]
      does: stands [ninth|eleventh|fourteenth] in line and opens a great many docking rings
    - id: wrecker
      title: wrecker
      when: { type: enemy }
      class: peasant
      bent: cruel
      tone: [wry, cosy]
      does: moves the approach beacons on bad nights
