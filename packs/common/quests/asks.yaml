# What the giver wants done. A line may add a detail, but none that a story with that goal could contradict.

quests:
  lines:
    ask:
      - when: { goal: fetch, tool: false }
        text:
          - "{Giver.again} wants you to go in and bring back {the thing}."
          - "{Giver.again} cannot go in person, and needs someone to recover {the thing}."
          - "{Giver.again} asks you to find {the thing} and bring it back."
      - when: { goal: fetch, tool: false, loose: false }
        text:
          - "{Giver.again} asks you to search {inner} and come back with {the thing}."
          - Look for {the thing} in {inner}, and take it to {giver}.
          - Someone will have to reach {inner} and bring out {the thing}.
          - "{Giver.again} thinks that {the thing} will be in {inner}, and wants you to fetch it."
          - Get {the thing} out of {inner} and deliver it to {giver} intact.
          - The likeliest place for {the thing} is {inner}, and {giver} would like you to try there.
      - when: { goal: fetch, tool: false, villain: true, danger: guarded }
        text:
          - "{Giver.again} wants you to take {the thing} before {villain} can move it."
          - You need not face the {villain.job}, so long as you leave with {the thing}.
          - "{Giver.again} has no lawful way to get {the thing} from {villain}, and asks you to steal it."
          - "{Villain} will never give up {the thing}, so {giver} asks you to take it by stealth or by force."
      - when: { goal: fetch, tool: true, victim: true }
        text:
          - "{Giver.again} needs someone to get hold of {the thing} and reach {victim} with it."
          - Find {the thing} in {inner}, and {victim} can be home the same night.
          - "{Giver.again} begs you to fetch {the thing} from {inner} and get {victim} out."
          - Recover {the thing}, and use it to free {victim}.
      - when: { goal: kill, beast: false, villain: true }
        text:
          - "{Giver.again} has thought it over for several nights and wants the {villain.job} dead."
          - The {term.watch} will not act against the {villain.job}, so {giver} asks you to kill {villain.them}.
          - "{Giver.again} wants you to find {villain} in {inner} and kill {villain.them}."
          - "{Giver.again} believes that this will end only when the {villain.job} is dead."
          - The {villain.job} will not surrender, so {giver} is asking you to kill {villain.them}.
          - "{Giver.again} sees no hope in the law, and wants the {villain.job} killed."
          - Someone will have to get into {inner} and kill the {villain.job}.
          - "{Giver.again} is no match for the {villain.job}, and has come to you to have {villain.them} killed."
          - An arrest would come too late, and {giver} wants the {villain.job} stopped for good.
          - "{Giver.again} has never hired a killer before, but sees no other way to stop the {villain.job}."
          - Go to {site} and kill {villain} before anyone else is hurt.
          - "{Giver.again} fears what the {villain.job} will do next, and wants {villain.them} dead first."
      - when: { goal: kill, beast: false, theme: revenge, villain: true }
        text:
          - "{Giver.again} wants the {villain.job} killed, and told beforehand who sent you."
          - "{Giver.again} has no mercy left for the {villain.job}, and wants {villain.them} killed."
          - "{Giver.again} has tried to let it go and cannot, and now {giver.they} {giver~want} the {villain.job} dead."
          - "{Giver.again} has waited long enough for a court to act, and asks you to kill the {villain.job}."
      - when: { goal: kill, beast: false, theme: rescue, villain: true, victim: true }
        text:
          - "{Giver.again} can see no way to save {victim} that leaves the {villain.job} alive."
          - For {victim's} sake, {giver} asks you to kill the {villain.job}.
      - when: { goal: kill, beast: false, theme: political, villain: true }
        text:
          - The {villain.job} has too many friends ever to stand trial, so {giver} wants {villain.them} killed.
          - "{Giver.again} has run out of lawful ways to stop the {villain.job}, and asks you to kill {villain.them}."
      - when: { goal: kill, beast: true }
        text:
          - "{Giver.again} sees no way around {quarry} and wants it killed."
          - Nothing more can be done until someone kills {quarry}.
          - The local hunters have refused to face {quarry}, so {giver} is asking you.
          - "{Giver.again} wants you to hunt {quarry} down."
          - If {quarry} is only driven off it will come back, so it has to be killed.
          - "{Giver.again} is no match for {quarry}, and needs someone to put it down."
          - Find {quarry}, and make an end of it.
          - Kill {quarry}, and {giver} can manage the rest.
      - when: { goal: escort, ward: true }
        unless: { plight: visiting }
        text:
          - "{Giver.again} asks you to bring {ward} out safely."
          - "{Giver.again} is counting on you to get {ward} away from there in one piece."
          - Find {ward} in {inner} and guard {ward.them} all the way to {home}.
          - "{Giver.again} asks you to reach {inner} and bring {ward} back unhurt."
      - when: { plight: hiding, ward: true }
        text:
          - "{Giver.again} has promised {ward} an armed escort, and wants you to provide it."
          - "{Giver.again} needs you to reach {ward} quickly and bring {ward.them} to safety."
          - Coax {ward} out of {inner}, and keep {ward.them} alive long enough to talk.
          - "{Giver.again} is sending you to fetch {ward} and protect {ward.them} on the way."
      - when: { plight: held, ward: true }
        text:
          - "{Giver.again} wants you to break {ward} out of {inner}."
          - Get {ward} out of {site} before anyone thinks to move {ward.them}.
          - Free {ward} from {inner}, and see {ward.them} safely to {home}.
      - when: { plight: stranded, ward: true }
        text:
          - Someone has to go in as far as {inner} and bring {ward} out.
          - "{Giver.again} asks you to go to {ward} and help {ward.them} make the journey to town."
      - when: { plight: visiting, ward: true }
        text:
          - "{Giver.again} needs someone to take the {ward.job} in, stand guard, and bring {ward.them} out again."
          - The {ward.job} cannot work and keep watch at once, so {giver} wants you to go along and protect {ward.them}.
          - "{Ward} has never been anywhere so dangerous, so {giver} is hiring a bodyguard."
          - "{Ward} will not make the trip without an armed escort, which is where you come in."
          - Get the {ward.job} there, and keep {ward.them} alive until the work is finished.
          - "{Giver.again} asks you to see the {ward.job} safely there and back."
      - when: { goal: discovery }
        text:
          - "{Giver.again} wants you to find {the thing} and report what you see."
          - "{Giver.again} can do nothing until somebody has seen {the thing}."
          - "{Giver.again} needs someone to go there and find {the thing}."
          - Find {the thing}, note exactly where it is, and tell {giver}.
          - "{Giver.again} asks you to go and look for {the thing}."
          - Go in, find {the thing}, and take word to {giver}.
          - "{Giver.again} cannot make the search in person, and wants you to find {the thing}."
      - when: { goal: discovery, loose: false }
        text: "{Giver} suggests starting the search for {the thing} in {inner}."
      - when: { goal: discovery, villain: true, danger: guarded }
        text:
          - "{Giver.again} needs you to find {the thing} before {villain} can cover the traces."
          - "{Giver.again} sees no way to defeat the {villain.job} until {the thing} is found, and is sending you to look."
          - "{Giver.again} dares not go near the {villain.job}, and asks you to find {the thing}."
      - when: { goal: puzzle, danger: guarded }
        text:
          - "{Giver.again} needs you to solve the {lock} on the door of {inner} and take {the thing}."
          - "{Giver.again} wants {the thing}, but {inner} has {a lock} and nobody will give away the setting."
          - To get {the thing}, you will have to work out the {lock} on the door of {inner}.
          - "{Giver.again} is looking for someone who can open the {lock} that protects {the thing}."
          - "{Giver.again} has a sketch of the {lock} that guards {the thing}, and hopes that you can make sense of it."
          - Beat the {lock} on the door of {inner}, and take {the thing}.
      - when: { goal: puzzle, danger: wild }
        text:
          - The way to {the thing} is closed by {a lock}, which {giver} needs you to open.
          - To reach {the thing}, you must get past {a lock} that nobody remembers how to work.
          - "{Giver.again} needs {the thing}, but {a lock} seals off {inner} and cannot be forced."
          - "{Inner} was sealed long ago with {a lock}, and you must solve it to get {the thing}."
          - "{Giver.again} needs someone who can work out the {lock} at {inner} and come back with {the thing}."
