# Voices on the radio. `show` follows "broadcast", `oddity` and `reliance` are clauses, and `listeners` is plural.

quests:
  matters:
    signal:
      - id: weather_reader
        caller: weather reader
        show: storm warnings
        hour: dawn
        listeners: farmers
        reliance: nobody cuts hay until the forecast has been heard
        oddity: the forecasts have begun to describe a coast a thousand miles away
        signoff: '"Bring your washing in"'
        apparatus: barometer
      - id: radio_doctor
        caller: radio doctor
        show: advice on wounds and fevers
        hour: noon
        listeners: midwives
        reliance: surgery is done on kitchen tables with the set turned up
        oddity: the doses have started to come out ten times too high
        signoff: '"Wash your hands"'
        apparatus: medical dictionary
      - id: night_singer
        caller: night singer
        show: old love songs
        hour: midnight
        listeners: sentries
        reliance: the whole wall stays awake for the requests
        oddity: the same song has been played eleven nights running
        signoff: '"Somebody''s thinking of you"'
        apparatus: record player
      - id: air_teacher
        caller: air teacher
        show: reading lessons
        hour: mid-morning
        listeners: ranch children
        reliance: sixty pupils who have never met do their sums together
        oddity: the spelling words have started to form a message
        signoff: '"Pencils down"'
        apparatus: school bell
      - id: road_reporter
        caller: road reporter
        show: news of bridges and ambushes
        hour: sunup
        listeners: truck drivers
        reliance: no convoy rolls without the road report
        oddity: three roads called clear have turned out to be traps
        signoff: '"Keep it between the ditches"'
        apparatus: wall map
      - id: name_reader
        caller: name reader
        show: lists of missing relatives
        hour: dusk
        listeners: refugees
        reliance: families parted for twenty years have found each other that way
        oddity: the lists now include people who have not gone missing yet
        signoff: '"Still looking"'
        apparatus: card index
      - id: river_watcher
        caller: river watcher
        show: flood heights
        hour: first light
        listeners: ferry crews
        reliance: the low farms move their stock by those numbers
        oddity: the river is said to be falling when anyone can see it rise
        signoff: '"Stay dry"'
        apparatus: depth gauge
      - id: serial_teller
        caller: serial teller
        show: an endless detective story
        hour: suppertime
        listeners: grandmothers
        reliance: two feuding towns keep a truce for the length of each episode
        oddity: the detective has started naming real people
        signoff: '"But who was at the door?"'
        apparatus: typewriter
      - id: market_caller
        caller: market caller
        show: prices for grain and fuel
        hour: eight each morning
        listeners: traders
        reliance: every bargain in the valley is struck at those rates
        oddity: the price of salt has been given as zero
        signoff: '"Count your change"'
        apparatus: adding machine
      - id: fallout_spotter
        caller: fallout spotter
        show: wind and dust readings
        hour: sundown
        listeners: herders
        reliance: flocks are driven under cover on one word of warning
        oddity: the readings have been identical for a month
        signoff: '"Cover your wells"'
        apparatus: Geiger counter
      - id: timekeeper
        caller: timekeeper
        show: the exact time and date
        hour: the top of each hour
        listeners: navigators
        reliance: every calendar and contract in the district hangs on those pips
        oddity: the date has begun to run backward
        signoff: '"That was the time"'
        apparatus: pendulum clock
      - id: engine_adviser
        caller: engine adviser
        show: answers to repair questions
        hour: Saturday teatime
        listeners: mechanics
        reliance: half the tractors alive were talked back from the dead that way
        oddity: every caller is being told to bring the vehicle to the same lonely garage
        signoff: '"Check the simple things first"'
        apparatus: shelf of manuals
      - id: chess_player
        caller: chess player
        show: moves in a game against all comers
        hour: nine at night
        listeners: invalids
        reliance: a whole hospital ward lives for its turn
        oddity: the bishops have started moving like rooks
        signoff: '"Your move, world"'
        apparatus: chessboard
      - id: kitchen_adviser
        caller: kitchen adviser
        show: recipes for weeds and vermin
        hour: late afternoon
        listeners: camp cooks
        reliance: nobody tries a new mushroom without asking first
        oddity: the recipes have begun to call for hemlock
        signoff: '"It''s better than it looks"'
        apparatus: camp stove
      - id: circuit_preacher
        caller: circuit preacher
        show: sermons and burial services
        hour: Sunday sunrise
        listeners: homesteaders
        reliance: couples are married by standing in front of the set
        oddity: the sermons now urge everyone to leave their doors unbarred
        signoff: '"Mind how you go"'
        apparatus: harmonium
      - id: tide_caller
        caller: tide caller
        show: tide tables and fog warnings
        hour: moonrise
        listeners: fishing crews
        reliance: no boat crosses the bar on guesswork
        oddity: high water is being announced six hours out
        signoff: '"Come home dry"'
        apparatus: foghorn
      - id: language_tutor
        caller: language tutor
        show: lessons in the speech of the southern towns
        hour: breakfast
        listeners: caravan guides
        reliance: a border has stayed quiet since people learned to say sorry
        oddity: the practice phrases are all about surrendering
        signoff: '"Repeat after me"'
        apparatus: phrase book
      - id: ball_game_announcer
        caller: ball-game announcer
        show: commentary on matches played seventy years ago
        hour: Friday evening
        listeners: old soldiers
        reliance: wages are bet on results that only one person knows
        oddity: the dead players have begun to be given living people's names
        signoff: '"And the crowd goes home"'
        apparatus: box of scorecards
      - id: lullaby_reader
        caller: lullaby reader
        show: bedtime stories
        hour: seven in the evening
        listeners: orphans
        reliance: a dormitory of forty will not sleep without one
        oddity: the bears in the stories keep giving map references
        signoff: '"Lamps out, little ones"'
        apparatus: picture book
      - id: stock_vet
        caller: stock vet
        show: advice on lambing and foot rot
        hour: milking time
        listeners: shepherds
        reliance: breech calves are turned by following that voice
        oddity: healthy herds are being ordered to one remote corral
        signoff: '"Warm your hands first"'
        apparatus: calving chain
      - id: matchmaker
        caller: matchmaker
        show: notices from the lonely
        hour: Wednesday twilight
        listeners: widowers
        reliance: half the babies in the hills owe their existence to it
        oddity: every notice now asks how many guns the household owns
        signoff: '"There''s someone for everyone left"'
        apparatus: shoebox of letters
