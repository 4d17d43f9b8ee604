# What a request can tell the player to do. The step that does it is always worded as the request was.

quests:
  asked:
    honorifics:
      female:
        [mother, sister, lady, dame, queen, princess, duchess, countess, baroness, madam, mrs, miss, ms, aunt, granny]
      male: [father, brother, lord, sir, king, prince, duke, count, baron, mr, uncle]
    areas:
      [
        city,
        megacity,
        town,
        village,
        hamlet,
        capital,
        kingdom,
        district,
        quarter,
        slum,
        colony,
        forest,
        wood,
        woods,
        jungle,
        swamp,
        marsh,
        bog,
        desert,
        mountain,
        hill,
        valley,
        wasteland,
        wilderness,
        cave,
        cavern,
        mine,
        tunnel,
        sewer,
        cellar,
        basement,
        catacomb,
        crypt,
        tomb,
        dungeon,
        ruin,
        labyrinth,
        maze,
        shaft,
        garden,
        street,
      ]
    vessels:
      [
        ship,
        boat,
        submarine,
        train,
        airship,
        zeppelin,
        starship,
        spaceship,
        spacecraft,
        freighter,
        shuttle,
        space station,
        colony ship,
        generation ship,
        cargo ship,
        cruise ship,
        mothership,
        yacht,
        ferry,
        barge,
        galleon,
        plane,
        tanker,
        warship,
        ghost ship,
      ]
    follower: "{group} member"
    deeds:
      - id: escort
        verbs: [escort, accompany, guide, lead, smuggle, walk, ferry, herd, protect, evacuate]
        nouns: [escort]
        object: a traveler
        goal: escort
        type: escort
        criteria: escort_safely
        theme: rescue
        site: route
        terrain: [wilderness]
      - id: rescue
        verbs: [rescue, save, free, liberate, release, extract, break out, get out, bring home, ransom]
        nouns: [rescue, jailbreak, kidnapping]
        answers: [kidnap, abduct, capture, trap, imprison, strand, enslave, arrest, take hostage]
        object: the captive
        goal: escort
        type: escort
        criteria: escort_safely
        theme: rescue
        is_near: true
        site: hideout
        terrain: [wilderness, dungeon]
      - id: seek
        verbs:
          [
            find,
            locate,
            search for,
            look for,
            track,
            track down,
            recover,
            retrieve,
            fetch,
            get,
            get back,
            bring back,
            round up,
            obtain,
            acquire,
            reclaim,
            take back,
            steal back,
            win back,
            search,
            grab,
            chase,
          ]
        nouns: [fetch, search, retrieval]
        answers: [lose, steal, take, misplace, be missing, go missing, vanish, disappear, run away, run off, escape]
        object: what was lost
        goal: fetch
        type: collection
        criteria: collect_items
        theme: mystery
        is_near: true
        site: hideout
        terrain: [wilderness, city]
      - id: missing
        verbs: [find]
        object: whoever is missing
        goal: escort
        type: escort
        criteria: escort_safely
        theme: rescue
        is_near: true
        site: hideout
        terrain: [wilderness]
      - id: capture
        verbs: [capture, arrest, apprehend, bring in, catch]
        against: true
        object: the culprit
        goal: kill
        type: investigation
        criteria: defeat_enemies
        theme: mystery
      - id: accompany
        verbs: [accompany]
        object: a traveler
        goal: discovery
        type: escort
        criteria: reach_location
        theme: exploration
      - id: gather
        verbs:
          [
            gather,
            collect,
            harvest,
            pick,
            mine,
            forage,
            scavenge,
            salvage,
            fish,
            bring me,
            hunt for,
            dig up,
            stock up,
            buy,
          ]
        object: supplies
        goal: fetch
        type: collection
        criteria: collect_items
        theme: exploration
        site: land
        terrain: [wilderness]
      - id: steal
        verbs:
          [steal, rob, swap, switch, swipe, pickpocket, hijack, loot, download, heist, nab, snatch, lift the keys, copy]
        nouns: [heist]
        object: the prize
        goal: fetch
        type: stealth
        criteria: collect_items
        theme: political
        site: estate
        terrain: [city]
      - id: deliver
        verbs: [deliver, carry, bring, take, transport, return, haul, drop off, send, ship, courier, hand over, give]
        nouns: [delivery]
        object: a sealed parcel
        goal: fetch
        type: exploration
        criteria: reach_location
        theme: exploration
        is_near: true
        site: route
        terrain: [wilderness]
      - id: slay
        verbs:
          [
            deal with,
            kill,
            slay,
            defeat,
            hunt,
            hunt down,
            assassinate,
            murder,
            clear,
            exterminate,
            eliminate,
            fight,
            drive,
            get rid,
            wipe out,
            take down,
            take out,
            put down,
            stop,
            duel,
            avenge,
            destroy all,
            cull,
            purge,
            execute,
            overthrow,
            repel,
            chase off,
            scare off,
            beat up,
            thin,
          ]
        nouns: [bounty, hunt, assassination, kill]
        answers:
          [
            attack,
            raid,
            take over,
            occupy,
            overrun,
            blockade,
            haunt,
            terrorize,
            terrorise,
            infest,
            eat,
            devour,
            burn,
            besiege,
            plague,
            prey,
            kill,
            murder,
            rob,
            lock,
            block,
            threaten,
            extort,
            go rogue,
            take control,
            invade,
            ambush,
            destroy,
            stalk,
            hunt,
          ]
        against: true
        object: the culprit
        goal: kill
        type: combat
        criteria: defeat_enemies
        theme: revenge
        site: hideout
        terrain: [wilderness]
      - id: defend
        verbs: [defend, hold, last, guard, survive, withstand, keep watch, fortify]
        nouns: [siege, defense, defence]
        object: the place
        goal: kill
        type: survival
        criteria: survive_duration
        theme: rescue
      - id: investigate
        verbs:
          [
            investigate,
            find out,
            figure out,
            work out,
            discover,
            uncover,
            solve,
            learn,
            look into,
            prove,
            expose,
            identify,
            unmask,
            trace,
            decode,
            decipher,
            clear the name,
            check,
            check on,
            examine,
            inspect,
            determine,
            research,
            unravel,
            interview,
            translate,
          ]
        nouns: [mystery, investigation, whodunit]
        object: the matter
        goal: discovery
        type: investigation
        criteria: discover_secret
        theme: mystery
      - id: explore
        verbs: [explore, map, chart, survey, scout, climb, descend, dive, reach, cross, travel, go, enter]
        nouns: [expedition]
        object: the country beyond the last marker
        goal: discovery
        type: exploration
        criteria: discover_secret
        theme: exploration
        site: ruin
        terrain: [wilderness, dungeon]
      - id: infiltrate
        verbs:
          [
            infiltrate,
            sneak,
            slip,
            break into,
            hack,
            go undercover,
            board,
            breach,
            raid,
            crash,
            impersonate,
            pose,
            join,
          ]
        object: the place
        goal: discovery
        type: stealth
        criteria: reach_location
        theme: political
        is_near: true
        site: fort
        terrain: [wilderness, city]
      - id: destroy
        verbs:
          [
            destroy,
            sabotage,
            burn,
            smash,
            disable,
            shut down,
            blow up,
            seal,
            disrupt,
            delete,
            erase,
            wipe,
            demolish,
            sink,
            close,
            collapse,
            shut off,
            turn off,
            dispose of,
            jam,
          ]
        object: the source of the trouble
        goal: discovery
        type: exploration
        criteria: interact_with_object
        theme: revenge
        is_near: true
        site: hideout
        terrain: [wilderness, dungeon]
      - id: disarm
        verbs: [defuse, disarm, deactivate]
        object: the device
        goal: discovery
        type: puzzle
        criteria: solve_puzzle
        theme: rescue
      - id: parley
        verbs:
          [
            persuade,
            convince,
            negotiate,
            broker,
            mediate,
            settle,
            reconcile,
            talk,
            speak,
            ask,
            recruit,
            bribe,
            warn,
            make peace,
            question,
            interrogate,
          ]
        nouns: [negotiation]
        object: the other side
        goal: discovery
        type: social
        criteria: talk_to_npc
        theme: political
      - id: make
        verbs:
          [
            repair,
            build,
            fix,
            mend,
            craft,
            brew,
            forge,
            bake,
            cook,
            restore,
            rebuild,
            restart,
            relight,
            reboot,
            assemble,
            prepare,
            finish,
            write,
            paint,
            grow,
            patch,
            install,
            reactivate,
            activate,
            power,
            refuel,
            light,
            rewire,
            calibrate,
            upgrade,
            replace,
            reconnect,
          ]
        answers:
          [
            break,
            fail,
            die,
            malfunction,
            leak,
            overheat,
            damage,
            stop working,
            be broken,
            be down,
            be offline,
            be damaged,
            go down,
            go offline,
          ]
        object: what is needed
        goal: fetch
        type: crafting
        criteria: craft_item
        theme: exploration
      - id: win
        verbs: [win, compete, race, beat, pass, outdo, qualify]
        nouns: [race, tournament, contest, competition]
        object: the contest
        goal: discovery
        type: exploration
        criteria: interact_with_object
        theme: political
      - id: tend
        verbs:
          [
            cure,
            heal,
            treat,
            nurse,
            calm,
            tame,
            feed,
            look after,
            care for,
            babysit,
            comfort,
            cheer,
            raise,
            wake,
            revive,
          ]
        answers:
          [
            bite,
            infect,
            wound,
            injure,
            be sick,
            be ill,
            fall ill,
            fall sick,
            get sick,
            get bitten,
            be bitten,
            be infected,
            be wounded,
          ]
        object: the patient
        goal: discovery
        type: social
        criteria: interact_with_object
        theme: rescue
      - id: teach
        verbs: [teach, train, coach, tutor]
        object: the pupil
        goal: discovery
        type: social
        criteria: talk_to_npc
        theme: exploration
      - id: choose
        verbs: [choose, decide, judge, pick between]
        object: the matter
        goal: discovery
        type: social
        criteria: talk_to_npc
        theme: political
      - id: plant
        verbs: [plant, hide, frame]
        object: the evidence
        goal: discovery
        type: stealth
        criteria: interact_with_object
        theme: political
      - id: resolve
        verbs: [sort things out with, sort out]
        object: everyone concerned
        goal: discovery
        type: social
        criteria: talk_to_npc
        theme: political
      - id: observe
        verbs:
          [
            tail,
            follow,
            shadow,
            spy,
            watch,
            observe,
            photograph,
            film,
            record,
            sketch,
            stake out,
            eavesdrop,
            take photos,
            take pictures,
            take a photo,
            take a picture,
            monitor,
            stalk,
            scan,
          ]
        object: the suspect
        goal: discovery
        type: stealth
        criteria: discover_secret
        theme: mystery
      - id: reunite
        verbs: [reunite]
        object: the family
        goal: discovery
        type: escort
        criteria: reach_location
        theme: rescue
      - id: quiet
        verbs:
          [
            banish,
            exorcise,
            silence,
            lay,
            lift,
            break the curse,
            break a curse,
            cleanse,
            purify,
            appease,
            dispel,
            put to rest,
          ]
        object: the trouble
        goal: discovery
        type: puzzle
        criteria: solve_puzzle
        theme: mystery
      - id: escape
        verbs:
          [
            escape,
            flee,
            get away,
            break out of,
            get out of,
            outrun,
            find a way off,
            find a way out,
            get off,
            find the exit,
          ]
        nouns: [escape]
        object: the place
        goal: discovery
        type: stealth
        criteria: reach_location
        theme: rescue
      - id: arrange
        verbs: [plan, organize, organise, arrange, host, throw, stage, put on, set up, decorate]
        object: the occasion
        goal: discovery
        type: social
        criteria: interact_with_object
        theme: political
      - id: task
        verbs: [see to]
        object: the matter
        goal: discovery
        type: exploration
        criteria: interact_with_object
        theme: mystery
