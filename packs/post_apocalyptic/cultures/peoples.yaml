# Townspeople keep their grandparents' names. Convoy families name children from what they pass and what they prize.

cultures:
  mixed_share: 0.25
  tongues:
    - id: settler
      weight: 7
      given_names:
        male:
          - { abel: breath }
          - { amos: carried }
          - { andre: manly }
          - { anil: wind }
          - { arun: dawn }
          - { asher: happy }
          - { ben: son }
          - { bruno: brown }
          - { caleb: dog }
          - { carl: free man }
          - { cruz: cross }
          - { dale: valley }
          - { daniel: God is my judge }
          - { david: beloved }
          - { dean: valley }
          - { earl: nobleman }
          - { eli: ascent }
          - { emeka: great deeds }
          - { enoch: dedicated }
          - { ezra: help }
          - { felix: lucky }
          - { frank: a Frank }
          - { glenn: valley }
          - { hakim: wise }
          - { hector: holding fast }
          - { hugo: mind }
          - { isaac: he laughs }
          - { ivan: God is gracious }
          - { jamal: beauty }
          - { jonah: dove }
          - { karim: generous }
          - { kofi: born on Friday }
          - { kwame: born on Saturday }
          - { leon: lion }
          - { lloyd: gray }
          - { malik: king }
          - { mateo: gift of God }
          - { minh: bright }
          - { nestor: homecoming }
          - { noah: rest }
          - { omar: flourishing }
          - { otis: wealth }
          - { pablo: small }
          - { pedro: stone }
          - { rafael: God has healed }
          - { ravi: sun }
          - { roy: red }
          - { russell: little red one }
          - { saul: asked for }
          - { seth: appointed }
          - { tariq: night visitor }
          - { tomas: twin }
          - { vernon: alder grove }
          - { victor: conqueror }
          - { wade: ford }
          - { walter: army ruler }
          - { wayne: wagon maker }
          - { yusuf: he will add }
        female:
          - { ada: noble }
          - { alma: nourishing }
          - { amal: hope }
          - { amara: grace }
          - { anna: grace }
          - { asha: hope }
          - { bonnie: pretty }
          - { carmen: song }
          - { celia: heavenly }
          - { clara: bright }
          - { cora: maiden }
          - { dinah: judged }
          - { dolores: sorrows }
          - { donna: lady }
          - { edith: rich in war }
          - { esperanza: hope }
          - { eva: life }
          - { farah: joy }
          - { flora: flower }
          - { gloria: glory }
          - { greta: pearl }
          - { hana: flower }
          - { hazel: hazel tree }
          - { ida: work }
          - { imani: faith }
          - { ines: pure }
          - { irene: peace }
          - { iris: rainbow }
          - { joan: God is gracious }
          - { lan: orchid }
          - { layla: night }
          - { lucia: light }
          - { luz: light }
          - { mabel: lovable }
          - { marta: lady }
          - { mei: plum blossom }
          - { nadia: hope }
          - { naomi: pleasantness }
          - { ngozi: blessing }
          - { nora: honor }
          - { olive: olive tree }
          - { opal: opal }
          - { paloma: dove }
          - { paz: peace }
          - { pilar: pillar }
          - { priya: beloved }
          - { rachel: ewe }
          - { renata: reborn }
          - { rita: pearl }
          - { rosa: rose }
          - { ruth: friend }
          - { selma: helmet of God }
          - { sonia: wisdom }
          - { tamar: date palm }
          - { vera: faith }
          - { wilma: resolute protector }
          - { yuki: snow }
          - { zoe: life }
        neutral:
          - { alex: defender }
          - { ariel: lion of God }
          - { dana: wise }
          - { jesse: gift }
          - { jordan: flowing down }
          - { kai: sea }
          - { kiran: ray of light }
          - { lee: clearing }
          - { noor: light }
          - { robin: bright fame }
          - { sam: God has heard }
          - { sasha: defender }
          - { shay: gift }
          - { sol: sun }
          - { toby: God is good }
          - { val: strong }
      surnames:
        - { acosta: by the coast }
        - { aguilar: place of eagles }
        - { baker: baker }
        - { banks: riverside }
        - { barnes: by the barns }
        - { becker: baker }
        - { brooks: streams }
        - { campos: fields }
        - { carter: cart driver }
        - { castillo: castle }
        - { chandler: candle maker }
        - { cooper: barrel maker }
        - { delgado: thin }
        - { dyer: cloth dyer }
        - { ferreira: ironworks }
        - { fischer: fisher }
        - { flores: flowers }
        - { fowler: bird catcher }
        - { fuentes: springs }
        - { gardner: gardener }
        - { haddad: smith }
        - { hayes: enclosures }
        - { herrera: ironworks }
        - { hoffman: steward }
        - { holt: small wood }
        - { ibarra: valley }
        - { jensen: son of Jens }
        - { kaplan: chaplain }
        - { keller: cellar keeper }
        - { kowalski: smith }
        - { kruger: innkeeper }
        - { lang: tall }
        - { lin: forest }
        - { marsh: marsh }
        - { mason: stoneworker }
        - { medina: city }
        - { mercer: cloth dealer }
        - { molina: mill }
        - { moreno: dark-haired }
        - { najjar: carpenter }
        - { novak: newcomer }
        - { okafor: born on market day }
        - { ortega: nettle }
        - { patel: village head }
        - { pike: pointed hill }
        - { reyes: kings }
        - { rios: rivers }
        - { rivera: riverbank }
        - { sawyer: wood sawyer }
        - { schultz: village head }
        - { serrano: highlander }
        - { singh: lion }
        - { slater: roofer }
        - { soto: grove }
        - { tanaka: amid the rice fields }
        - { torres: towers }
        - { tucker: cloth fuller }
        - { vargas: slopes }
        - { vega: meadow }
        - { wagner: wagon maker }
        - { webb: weaver }
        - { wheeler: wheel maker }
        - { yates: gates }
        - { zimmer: carpenter }
      pet_names:
        daniel: Danny
        david: Davy
        dolores: Lola
        edith: Edie
        esperanza: Espy
        isaac: Ike
        rafael: Rafa
        walter: Walt
        russell: Rusty
        victor: Vic
        olive: Ollie
        ruth: Ruthie
        wilma: Billie
        joan: Joanie
        mateo: Teo
      plain_roots:
        [
          ash,
          salt,
          rust,
          tar,
          dry,
          sweet,
          bitter,
          cinder,
          dust,
          tin,
          wire,
          glass,
          coal,
          brick,
          lime,
          goat,
          mule,
          crow,
          dog,
          thistle,
          cold,
          last,
          high,
          black,
          red,
          iron,
          sand,
          wind,
          bone,
          copper,
          slag,
          bean,
        ]
      endings:
        town:
          - { well: well }
          - { pump: pump }
          - { yard: yard }
          - { ramp: ramp }
          - { cross: crossroads }
          - { tank: tank }
          - { bridge: bridge }
          - { lot: lot }
          - { stop: stop }
          - { dam: dam }
        fort:
          - { wall: wall }
          - { gate: gate }
          - { lock: lock }
          - { stack: chimney }
          - { wire: fence }
        realm:
          - { land: country }
          - { belt: farm belt }
          - { basin: watershed }
          - { reach: range }
        wood:
          - { brake: thicket }
          - { tangle: overgrowth }
          - { scrub: scrub }
          - { stand: grove }
        hill:
          - { heap: heap }
          - { ridge: ridge }
          - { top: summit }
          - { mast: mast }
        water:
          - { wash: creek }
          - { drain: drain }
          - { creek: creek }
          - { seep: spring }
          - { ditch: canal }
    - id: roadborn
      weight: 3
      given_names:
        male:
          - { axle: wheel shaft }
          - { diesel: truck fuel }
          - { rivet: metal fastener }
          - { torque: turning force }
          - { gauge: measuring dial }
          - { flint: fire stone }
          - { hitch: trailer coupling }
          - { jack: lifting tool }
          - { miles: road distances }
          - { ratchet: one-way wrench }
          - { tread: grip of a tire }
          - { winch: hauling drum }
          - { cab: driver's seat }
          - { cable: wire rope }
          - { clutch: engine coupling }
          - { dash: instrument panel }
          - { fender: wheel guard }
          - { lug: wheel nut }
          - { ohm: unit of resistance }
          - { strut: brace }
          - { tarmac: road surface }
          - { watt: unit of power }
          - { crank: starting handle }
          - { shim: thin wedge }
        female:
          - { mica: glittering mineral }
          - { nickel: small coin }
          - { penny: smallest coin }
          - { sedan: family car }
          - { vista: scenic view }
          - { plaza: shopping square }
          - { marina: boat harbor }
          - { iodine: wound wash }
          - { quinine: fever medicine }
          - { clover: soil-mending plant }
          - { sorrel: sour leaf }
          - { tansy: roadside flower }
          - { chicory: roadside flower }
          - { dyna: short for dynamo }
          - { solder: joining metal }
          - { ethyl: fuel spirit }
          - { mesa: flat hill }
          - { neon: sign gas }
          - { rain: rain }
          - { velvet: soft cloth }
          - { willow: tree that marks water }
          - { tally: running count }
          - { cinder: burnt coal }
          - { melody: tune }
        neutral:
          - { detour: way around }
          - { echo: returning sound }
          - { ember: live coal }
          - { fuse: safety wire }
          - { jumper: starting cable }
          - { relay: radio link }
          - { signal: radio call }
          - { socket: wrench head }
          - { spare: fifth wheel }
          - { static: radio noise }
          - { tango: radio word for T }
          - { sierra: radio word for S }
          - { tuesday: third day of the week }
          - { wick: lamp cord }
      surnames:
        - { overpass: raised road }
        - { turnpike: toll road }
        - { underpass: sunken road }
        - { milepost: distance marker }
        - { culvert: road drain }
        - { causeway: road over water }
        - { flatbed: open truck }
        - { tanker: fuel truck }
        - { longhaul: distant freight }
        - { northbound: heading north }
        - { southbound: heading south }
        - { westbound: heading west }
        - { eastbound: heading east }
        - { tollgate: paying place }
        - { switchback: hairpin bend }
        - { trestle: rail bridge }
        - { pylon: power tower }
        - { depot: freight store }
        - { junction: meeting of roads }
        - { gravel: road stone }
        - { median: middle strip }
        - { bypass: road around a town }
        - { siding: spare track }
        - { tailgate: truck's back flap }
        - { blacktop: paved road }
        - { parkway: tree-lined road }
        - { frontage: side road }
        - { cloverleaf: looped junction }
      plain_roots:
        [
          ash,
          salt,
          rust,
          tar,
          dry,
          sweet,
          bitter,
          cinder,
          dust,
          tin,
          wire,
          glass,
          coal,
          brick,
          lime,
          goat,
          mule,
          crow,
          dog,
          thistle,
          cold,
          last,
          high,
          black,
          red,
          iron,
          sand,
          wind,
          bone,
          copper,
          slag,
          bean,
        ]
      endings:
        town:
          - { well: well }
          - { pump: pump }
          - { yard: yard }
          - { ramp: ramp }
          - { cross: crossroads }
          - { tank: tank }
          - { bridge: bridge }
          - { lot: lot }
          - { stop: stop }
          - { dam: dam }
        fort:
          - { wall: wall }
          - { gate: gate }
          - { lock: lock }
          - { stack: chimney }
          - { wire: fence }
        realm:
          - { land: country }
          - { belt: farm belt }
          - { basin: watershed }
          - { reach: range }
        wood:
          - { brake: thicket }
          - { tangle: overgrowth }
          - { scrub: scrub }
          - { stand: grove }
        hill:
          - { heap: heap }
          - { ridge: ridge }
          - { top: summit }
          - { mast: mast }
        water:
          - { wash: creek }
          - { drain: drain }
          - { creek: creek }
          - { seep: spring }
          - { ditch: canal }
