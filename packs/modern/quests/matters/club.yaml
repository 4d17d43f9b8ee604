# `kit` is one thing, `members` is plural, and `slump` is a clause.
quests:
  matters:
    club:
      - id: roller_derby_team
        club: roller derby team
        members: skaters
        contest: the regional final
        kit: lucky helmet cover
        star: jammer
        slump: wheels have been coming off in practice
      - id: gospel_choir
        club: gospel choir
        members: singers
        contest: the statewide sing-off
        kit: handwritten arrangement
        star: soloist
        slump: the whole alto section has lost its voice in one week
      - id: barbecue_team
        club: barbecue team
        members: pitmasters
        contest: the county smoke-off
        kit: jar of secret rub
        star: brisket cook
        slump: three briskets running have tasted of soap
      - id: pub_quiz_team
        club: pub quiz team
        members: regulars
        contest: the city trivia cup
        kit: binder of past questions
        star: history expert
        slump: their rivals have begun answering before the question ends
      - id: high_school_robotics_club
        club: high school robotics club
        members: students
        contest: the state championship
        kit: robot's controller
        star: programmer
        slump: the robot has started turning left whatever it is told
      - id: pigeon_racing_club
        club: pigeon racing club
        members: fanciers
        contest: the five-hundred-mile classic
        kit: sealed timing clock
        star: loft keeper
        slump: the best birds have been coming home a day late and well fed
      - id: community_theater
        club: community theater
        members: actors
        contest: the one-act festival
        kit: prompt book
        star: leading player
        slump: the scenery has fallen at the same line four nights running
      - id: dragon_boat_crew
        club: dragon boat crew
        members: paddlers
        contest: the harbor regatta
        kit: carved drum
        star: steerer
        slump: the boat has been getting heavier every week
      - id: garden_society
        club: garden society
        members: gardeners
        contest: the giant pumpkin weigh-in
        kit: envelope of prize seeds
        star: champion grower
        slump: the biggest vines have wilted overnight
      - id: little_league_team
        club: Little League team
        members: parents
        contest: the district playoff
        kit: coach's scorebook
        star: pitching coach
        slump: the other teams all seem to know the signs
      - id: marching_band
        club: marching band
        members: musicians
        contest: the Thanksgiving parade audition
        kit: drum major's mace
        star: lead trumpeter
        slump: someone has been putting glue in the valves
      - id: curling_club
        club: curling club
        members: curlers
        contest: the winter bonspiel
        kit: antique granite stone
        star: skip
        slump: the ice has been salted twice
      - id: senior_swim_team
        club: senior swim team
        members: swimmers
        contest: the masters relay
        kit: silver stopwatch
        star: anchor swimmer
        slump: the pool has been turning their hair green
      - id: chess_club
        club: chess club
        members: players
        contest: the intercity match
        kit: wooden game clock
        star: top board
        slump: their opening preparation keeps appearing online
      - id: quilting_circle
        club: quilting circle
        members: quilters
        contest: the state fair judging
        kit: heirloom thimble
        star: appliqué expert
        slump: the finished squares have been shrinking overnight
      - id: volunteer_fire_brigade
        club: volunteer fire brigade
        members: firefighters
        contest: the hose-rolling championship
        kit: brass nozzle
        star: ladder climber
        slump: the couplings have been greased with lard
      - id: mariachi_band
        club: mariachi band
        members: players
        contest: the plaza competition
        kit: silver-trimmed sombrero
        star: first violin
        slump: the strings have been snapping in the same song
