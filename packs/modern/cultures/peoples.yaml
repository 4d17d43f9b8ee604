# Real given names and surnames, with their meanings where those are agreed.
cultures:
  mixed_share: 0.12
  tongues:
    - id: american
      weight: 9
      given_names:
        male:
          - { andrew: manly }
          - { benjamin: son of the right hand }
          - { calvin: bald }
          - { curtis: courteous }
          - { daniel: God is my judge }
          - { david: beloved }
          - { dean: valley }
          - { dennis: of Dionysus }
          - { douglas: dark water }
          - { ethan: enduring }
          - { eugene: well born }
          - { frank: Frenchman }
          - { gary: spear }
          - { glenn: valley }
          - { gregory: watchful }
          - { henry: home ruler }
          - { isaac: he will laugh }
          - { jerome: sacred name }
          - { keith: wood }
          - { kevin: handsome birth }
          - { leon: lion }
          - { malcolm: servant of Columba }
          - { marcus: of Mars }
          - { martin: of Mars }
          - { nathan: he gave }
          - { neil: champion }
          - { otis: wealth }
          - { paul: small }
          - { peter: stone }
          - { raymond: wise protector }
          - { roy: red }
          - { russell: little red one }
          - { scott: Scot }
          - { stanley: stony clearing }
          - { theodore: gift of God }
          - { travis: crossing }
          - { vincent: conquering }
          - { wade: ford }
          - { walter: ruler of the army }
          - { warren: game park }
          - { wesley: west meadow }
        female:
          - { abigail: father's joy }
          - { alice: noble }
          - { amy: beloved }
          - { angela: messenger }
          - { audrey: noble strength }
          - { barbara: foreign }
          - { bernice: bringer of victory }
          - { bonnie: pretty }
          - { brooke: stream }
          - { carla: free woman }
          - { claire: bright }
          - { colleen: girl }
          - { dawn: daybreak }
          - { deborah: bee }
          - { denise: of Dionysus }
          - { donna: lady }
          - { dorothy: gift of God }
          - { erin: Ireland }
          - { gloria: glory }
          - { grace: grace }
          - { hannah: favor }
          - { hazel: hazel tree }
          - { holly: holly tree }
          - { irene: peace }
          - { joanne: God is gracious }
          - { judith: woman of Judea }
          - { laura: laurel }
          - { lorraine: of Lorraine }
          - { lucy: light }
          - { margaret: pearl }
          - { melissa: bee }
          - { naomi: pleasantness }
          - { nicole: victory of the people }
          - { paige: page }
          - { rachel: ewe }
          - { renee: reborn }
          - { ruth: friend }
          - { sarah: princess }
          - { tamara: date palm }
          - { valerie: strong }
          - { yvonne: yew }
        neutral:
          - { alex: defender }
          - { avery: elf counsel }
          - { cameron: crooked nose }
          - { casey: watchful }
          - { dale: valley }
          - { drew: manly }
          - { jamie: supplanter }
          - { jordan: flowing down }
          - { lane: narrow road }
          - { quinn: descendant of Conn }
          - { robin: bright fame }
          - { sam: name of God }
          - { shay: hawklike }
          - { taylor: tailor }
      surnames:
        - { ackerman: plowman }
        - { atwood: at the wood }
        - { bailey: bailiff }
        - { barker: tanner }
        - { bishop: overseer }
        - { booker: scribe }
        - { bradshaw: broad thicket }
        - { brewster: brewer }
        - { brooks: by the stream }
        - { burgess: townsman }
        - { carter: cart driver }
        - { chandler: candle maker }
        - { coleman: charcoal burner }
        - { cooper: barrel maker }
        - { doyle: dark stranger }
        - { fletcher: arrow maker }
        - { freeman: free man }
        - { fuller: cloth thickener }
        - { gallagher: foreign helper }
        - { gaines: ingenuity }
        - { hayes: hedged land }
        - { holloway: sunken road }
        - { hoffman: steward }
        - { kaplan: chaplain }
        - { keller: cellarer }
        - { kessler: kettle maker }
        - { lindgren: linden branch }
        - { lockhart: hardy }
        - { mercer: cloth dealer }
        - { meyer: steward }
        - { nolan: famous }
        - { pickett: little pick }
        - { porter: doorkeeper }
        - { reeves: steward }
        - { sawyer: wood cutter }
        - { schaefer: shepherd }
        - { sloan: raider }
        - { sutton: southern farm }
        - { tanner: leather maker }
        - { thornton: thorn farm }
        - { tucker: cloth finisher }
        - { underwood: below the wood }
        - { wagner: wagon maker }
        - { webb: weaver }
        - { weiss: white }
        - { wheeler: wheel maker }
        - { whitfield: white field }
        - { yates: at the gates }
        - { zimmerman: carpenter }
      plain_roots:
        [
          ash,
          bay,
          birch,
          black,
          briar,
          cedar,
          clear,
          copper,
          crest,
          deer,
          elm,
          fair,
          fox,
          glen,
          gold,
          granite,
          green,
          hawk,
          high,
          iron,
          lake,
          maple,
          mill,
          north,
          oak,
          pine,
          red,
          ridge,
          river,
          rock,
          rose,
          silver,
          spring,
          stone,
          sun,
          west,
          white,
          willow,
        ]
      endings:
        town:
          - { field: open land }
          - { ville: town }
          - { dale: valley }
          - { port: harbor }
          - { view: outlook }
          - { ford: crossing }
          - { brook: stream }
        fort:
          - { gate: gateway }
          - { point: headland }
        realm:
          - { land: country }
        wood:
          - { wood: forest }
          - { grove: small wood }
        hill:
          - { top: summit }
          - { ridge: long hill }
          - { crest: summit }
        water:
          - { water: stream }
          - { brook: stream }
    - id: hispanic
      weight: 4
      given_names:
        male:
          - { alejandro: defender of men }
          - { andres: manly }
          - { cesar: long-haired }
          - { eduardo: rich guard }
          - { emilio: rival }
          - { ernesto: earnest }
          - { esteban: crown }
          - { felipe: lover of horses }
          - { gabriel: God is my strength }
          - { hector: holding fast }
          - { ignacio: fiery }
          - { javier: new house }
          - { jorge: farmer }
          - { luis: famous in battle }
          - { mateo: gift of God }
          - { rafael: God has healed }
          - { ramon: wise protector }
          - { salvador: savior }
          - { tomas: twin }
        female:
          - { alma: soul }
          - { beatriz: bringer of joy }
          - { blanca: white }
          - { carmen: garden }
          - { consuelo: consolation }
          - { dolores: sorrows }
          - { esperanza: hope }
          - { estela: star }
          - { graciela: grace }
          - { ines: pure }
          - { lucia: light }
          - { luz: light }
          - { marisol: Mary of solitude }
          - { mercedes: mercies }
          - { paloma: dove }
          - { pilar: pillar }
          - { rocio: dew }
          - { rosa: rose }
          - { yolanda: violet }
        neutral:
          - { ariel: lion of God }
          - { cruz: cross }
          - { cielo: sky }
          - { reyes: kings }
          - { sol: sun }
      surnames:
        - { acosta: the coast }
        - { aguilar: haunt of eagles }
        - { arroyo: stream }
        - { cabrera: place of goats }
        - { calderon: cauldron }
        - { campos: fields }
        - { castillo: castle }
        - { delgado: thin }
        - { espinoza: thorny }
        - { flores: flowers }
        - { fuentes: springs }
        - { guerrero: warrior }
        - { herrera: iron works }
        - { ibarra: valley }
        - { medina: town }
        - { molina: mill }
        - { montes: hills }
        - { navarro: from Navarre }
        - { ochoa: wolf }
        - { paredes: walls }
        - { rios: rivers }
        - { robles: oaks }
        - { salazar: old hall }
        - { serrano: highlander }
        - { vega: meadow }
    - id: italian
      weight: 1
      given_names:
        male:
          - { angelo: messenger }
          - { bruno: brown }
          - { carlo: free man }
          - { dante: enduring }
          - { dominic: of the Lord }
          - { enzo: home ruler }
          - { luca: from Lucania }
          - { nico: victory of the people }
          - { paolo: small }
          - { rocco: rest }
          - { silvio: of the woods }
          - { vito: life }
        female:
          - { bianca: white }
          - { carmela: garden }
          - { chiara: bright }
          - { concetta: conceived }
          - { fiora: flower }
          - { francesca: Frenchwoman }
          - { gemma: gem }
          - { gina: queen }
          - { renata: reborn }
          - { serena: calm }
          - { stella: star }
          - { vittoria: victory }
        neutral:
          - { andrea: brave }
          - { celeste: heavenly }
          - { fiore: flower }
      surnames:
        - { barbieri: barbers }
        - { bellini: handsome }
        - { caruso: boy }
        - { colombo: dove }
        - { conti: counts }
        - { esposito: foundling }
        - { ferraro: smith }
        - { fontana: spring }
        - { gallo: rooster }
        - { greco: Greek }
        - { lombardi: from Lombardy }
        - { mancini: left-handed }
        - { marino: of the sea }
        - { pellegrino: pilgrim }
        - { rizzo: curly }
        - { sartori: tailors }
    - id: west_african
      weight: 1
      given_names:
        male:
          - { ade: crown }
          - { babatunde: father has returned }
          - { chidi: God exists }
          - { emeka: great deeds }
          - { femi: love me }
          - { ikenna: father's strength }
          - { kofi: born on Friday }
          - { kwame: born on Saturday }
          - { kojo: born on Monday }
          - { obi: heart }
          - { yaw: born on Thursday }
        female:
          - { abena: born on Tuesday }
          - { adaeze: king's daughter }
          - { akua: born on Wednesday }
          - { ama: born on Saturday }
          - { amara: grace }
          - { chioma: good God }
          - { efua: born on Friday }
          - { folasade: honor confers a crown }
          - { ngozi: blessing }
          - { nneka: mother is supreme }
          - { yetunde: mother has returned }
        neutral:
          - { ayo: joy }
          - { dayo: joy arrives }
          - { uche: thought }
          - { tobi: great }
      surnames:
        - { adebayo: the crown meets joy }
        - { adeyemi: the crown suits me }
        - { afolabi: born into wealth }
        - { balogun: war leader }
        - { eze: king }
        - { mensah: third born }
        - { nwosu: child of Osu }
        - { okafor: born on Afo market day }
        - { okeke: born on Eke market day }
        - { okoro: young man }
        - oyelaran
        - boateng
        - owusu
        - { asante: of the Asante }
    - id: polish
      weight: 1
      given_names:
        male:
          - { adam: man }
          - { bogdan: given by God }
          - { casimir: proclaimer of peace }
          - { feliks: lucky }
          - { jacek: hyacinth }
          - { lech: Pole }
          - { marek: of Mars }
          - { pawel: small }
          - { piotr: stone }
          - { tomasz: twin }
          - { witold: ruler of the people }
        female:
          - { agata: good }
          - { aniela: angel }
          - { basia: foreign }
          - { dorota: gift of God }
          - { ewa: life }
          - { halina: calm }
          - { irena: peace }
          - { jadwiga: battle }
          - { kasia: pure }
          - { marta: lady }
          - { zofia: wisdom }
        neutral:
          - { sasza: defender }
          - { mika: who is like God }
          - { nika: victory }
      surnames:
        - { baran: ram }
        - { dudek: hoopoe }
        - { kaczmarek: innkeeper }
        - { kowalski: smith }
        - { krol: king }
        - { lis: fox }
        - { mazur: from Masuria }
        - { nowak: newcomer }
        - { sikora: titmouse }
        - { sobol: sable }
        - { wilk: wolf }
        - { wozniak: driver }
        - { zajac: hare }
    - id: vietnamese
      weight: 1
      given_names:
        male:
          - { bao: treasure }
          - { cuong: strong }
          - { duc: virtue }
          - { hai: sea }
          - { hieu: dutiful }
          - { khoa: learning }
          - { long: dragon }
          - { phong: wind }
          - { quang: bright }
          - { son: mountain }
          - { tuan: handsome }
          - { vinh: glory }
        female:
          - { hoa: flower }
          - { hong: rose }
          - { huong: fragrance }
          - { lan: orchid }
          - { lien: lotus }
          - { mai: apricot blossom }
          - { ngoc: jade }
          - { thao: grass }
          - { thu: autumn }
          - { thuy: water }
          - { tuyet: snow }
          - { yen: swallow }
        neutral:
          - { an: peace }
          - { binh: calm }
          - { minh: bright }
          - { thanh: clear }
          - { xuan: spring }
      surnames:
        - bui
        - dang
        - dinh
        - { duong: poplar }
        - { hoang: yellow }
        - { huynh: yellow }
        - { lam: forest }
        - le
        - { ly: plum }
        - ngo
        - nguyen
        - pham
        - tran
        - truong
        - { vu: martial }
    - id: arabic
      weight: 1
      given_names:
        male:
          - { adel: just }
          - { amir: commander }
          - { bassam: smiling }
          - { faris: horseman }
          - { hakim: wise }
          - { hassan: handsome }
          - { jamal: beauty }
          - { karim: generous }
          - { khalil: friend }
          - { nabil: noble }
          - { rashid: rightly guided }
          - { samir: evening companion }
          - { tariq: night visitor }
        female:
          - { amal: hope }
          - { amina: trustworthy }
          - { dalia: grapevine }
          - { farah: joy }
          - { hala: halo }
          - { jamila: beautiful }
          - { layla: night }
          - { nadia: tender }
          - { rania: gazing }
          - { salma: safe }
          - { samira: evening companion }
          - { yasmin: jasmine }
        neutral:
          - { nour: light }
          - { iman: faith }
          - { safa: purity }
          - { wafa: loyalty }
      surnames:
        - { attar: perfumer }
        - { aziz: mighty }
        - { haddad: smith }
        - { halabi: from Aleppo }
        - { khoury: priest }
        - { mansour: victorious }
        - { masri: Egyptian }
        - { najjar: carpenter }
        - { nasser: helper }
        - { sabbagh: dyer }
        - { saleh: righteous }
        - { shaheen: falcon }
        - { sayegh: goldsmith }
    - id: indian
      weight: 1
      given_names:
        male:
          - { ajay: unconquered }
          - { amit: boundless }
          - { anil: wind }
          - { arjun: bright }
          - { deepak: lamp }
          - { nikhil: whole }
          - { pranav: sacred syllable }
          - { rahul: able }
          - { ravi: sun }
          - { rohan: ascending }
          - { sanjay: victorious }
          - { vikram: valor }
          - { vivek: discernment }
        female:
          - { anjali: offering }
          - { asha: hope }
          - { deepa: lamp }
          - { divya: divine }
          - { kavita: poem }
          - { lata: vine }
          - { leela: play }
          - { neha: affection }
          - { nisha: night }
          - { priya: beloved }
          - { rekha: line }
          - { shanti: peace }
          - { usha: dawn }
        neutral:
          - { kiran: ray of light }
          - { jyoti: flame }
          - { kamal: lotus }
          - { suman: flower }
      surnames:
        - { acharya: teacher }
        - { bhatt: scholar }
        - { chaudhary: headman }
        - { desai: landholder }
        - { gupta: protected }
        - { joshi: astrologer }
        - { kulkarni: village clerk }
        - { mehta: chief }
        - { patel: village headman }
        - { rao: king }
        - { shah: merchant }
        - { sharma: shelter }
        - { trivedi: knower of three Vedas }
        - { verma: armor }
    - id: chinese
      weight: 1
      given_names:
        male:
          - { bo: wave }
          - { chao: surpassing }
          - { feng: peak }
          - { gang: firm }
          - { hao: vast }
          - { jian: healthy }
          - { kai: triumph }
          - { lei: thunder }
          - { ming: bright }
          - { peng: great bird }
          - { tao: great wave }
          - { yong: brave }
        female:
          - { fang: fragrant }
          - { hua: flower }
          - { jing: quiet }
          - { juan: graceful }
          - { lan: orchid }
          - { ling: tinkling jade }
          - { mei: plum blossom }
          - { ting: graceful }
          - { xia: rosy clouds }
          - { xue: snow }
          - { yan: swallow }
          - { yue: moon }
        neutral:
          - { ning: peaceful }
          - { ping: level }
          - { wen: cultured }
          - { yu: jade }
          - { yun: cloud }
      surnames:
        - chen
        - { gao: tall }
        - { guo: outer wall }
        - { huang: yellow }
        - { li: plum }
        - { liang: beam }
        - { lin: forest }
        - liu
        - { ma: horse }
        - tang
        - { wang: king }
        - wu
        - { yang: poplar }
        - { zhang: to draw a bow }
        - zhou
    - id: japanese
      weight: 1
      given_names:
        male:
          - { akira: bright }
          - { daichi: great earth }
          - { hiroshi: generous }
          - { isamu: courage }
          - { jiro: second son }
          - { kenji: healthy second son }
          - { minoru: to bear fruit }
          - { satoshi: wise }
          - { takeshi: fierce }
          - { yutaka: abundant }
        female:
          - { aiko: child of love }
          - { emi: beautiful blessing }
          - { hana: flower }
          - { keiko: blessed child }
          - { megumi: blessing }
          - { midori: green }
          - { sachiko: child of happiness }
          - { yoko: child of the sun }
          - { yumi: bow }
        neutral:
          - { haru: spring }
          - { hikaru: light }
          - { makoto: sincerity }
          - { sora: sky }
      surnames:
        - { hayashi: woods }
        - { inoue: above the well }
        - { ishida: stony field }
        - { kobayashi: small woods }
        - { matsuda: pine field }
        - { mori: forest }
        - { nakamura: middle village }
        - { ogawa: small river }
        - { takahashi: high bridge }
        - { tanaka: among the fields }
        - { yamada: mountain field }
