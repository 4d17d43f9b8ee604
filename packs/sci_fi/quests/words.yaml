quests:
  terms:
    watch: marshals
  jobs:
    quest_giver:
      - pipe fitter
      - air-plant tender
      - suit mender
      - canteen cook
      - freight driver
      - fabricator hand
      - recycler
      - hull glazier
      - greenhouse keeper
      - drone mechanic
      - lab assistant
      - structural welder
      - crèche teacher
      - noodle seller
      - solar rigger
      - boot printer
      - distiller
      - records clerk
      - rover mechanic
      - grid electrician
      - cable splicer
      - prosthetics fitter
      - dental technician
      - vat farmer
    informant: [data scraper, bartender, retired hauler, parts broker, dock hand, night janitor]
    merchant: [surplus dealer, tool vendor, salvage trader]
    guard: [security contractor]
    ally: [retired marine, off-duty medic, bounty tracker]
    enemy: [raider captain]
    victim: [cargo loader, survey hand]
    authority: [district marshal, port inspector, security chief, transit officer]
  words:
    thugs: [dock thug, gang runner, debt enforcer]
    notice: Contract
    pass: transit permit
    key: keycard
    powers:
      guild: the freight union
      faith: the mission
      scholarly: the institute
