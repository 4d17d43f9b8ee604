# Real names, of the years between the first railways and the first radios.
cultures:
  mixed_share: 0
  tongues:
    - id: english
      weight: 7
      given_names:
        male: [albert: noble and bright, alfred: elf counsel, ambrose: immortal, arnold: eagle power, basil: kingly, bernard: brave as a bear, bertram: bright raven, cecil: blind, charles: free man, clement: merciful, conrad: bold counsel, cuthbert: famous and bright, cyril: lordly, edgar: rich spear, edmund: rich protector, edwin: rich friend, ernest: serious, eustace: fruitful, felix: lucky, frederick: peaceful ruler, george: farmer, gilbert: bright pledge, godfrey: peace of God, harold: army ruler, henry: home ruler, herbert: bright army, hugh: mind, jasper: treasurer, leonard: brave as a lion, lionel: little lion, martin: of Mars, maurice: dark-skinned, oswald: divine power, owen: well born, peter: stone, philip: lover of horses, ralph: wolf counsel, roland: famous land, sidney: wide island, stephen: crown, thomas: twin, victor: conqueror, vincent: conquering, walter: army ruler, wilfred: desiring peace, william: resolute protector]
        female: [ada: noble, adelaide: of noble kind, agatha: good, agnes: pure, alice: noble, amy: beloved, audrey: noble strength, beatrice: she who blesses, bertha: bright, blanche: white, cecily: blind, clara: bright, constance: steadfast, dora: gift, dorothy: gift of God, edith: rich in war, emma: whole, ethel: noble, florence: flourishing, gertrude: spear strength, harriet: home ruler, hilda: battle, ida: work, irene: peace, ivy: ivy, laura: laurel, letitia: joy, louisa: famous in battle, lucy: light, mabel: lovable, margaret: pearl, martha: lady, maud: mighty in battle, mildred: gentle strength, millicent: strong in work, muriel: bright sea, nora: honor, olive: olive tree, rose: rose, sophia: wisdom, sybil: prophetess, ursula: little bear, vera: faith, violet: violet, winifred: blessed peace]
        neutral: [evelyn: desired, hilary: cheerful, leslie: holly garden, sidney: wide island, vivian: alive, jocelyn: of the Gauts, noel: Christmas, aubrey: elf ruler, beverly: beaver stream, merle: blackbird, robin: bright fame, kit: bearer of Christ]
      surnames: [ackroyd: oak clearing, appleyard: orchard, ashby: ash farm, askew: oak wood, attwell: at the spring, barker: tanner, beck: stream, blackwell: black spring, bowyer: bow maker, bradshaw: broad wood, brewster: brewer, carr: marsh, catchpole: bailiff, chandler: candle maker, chapman: trader, collier: charcoal burner, coombes: valley, cotter: cottager, crabtree: wild apple tree, croft: small field, crowther: fiddler, dyer: cloth dyer, fairclough: fair ravine, fenn: marsh, fletcher: arrow maker, frobisher: armor polisher, fuller: cloth thickener, garth: yard, glover: glove maker, greaves: thicket, hayward: hedge keeper, holloway: sunken road, holt: wood, hurst: wooded hill, kemp: champion, kirkby: church farm, latimer: interpreter, lister: dyer, lovell: little wolf, marsden: boundary valley, mercer: cloth dealer, milner: miller, napier: linen keeper, nash: at the ash tree, noakes: at the oaks, osgood: divine Gaut, palmer: pilgrim, pinder: keeper of strays, reeve: steward, rudd: red, sallow: willow, salter: salt seller, sexton: church keeper, shaw: copse, slade: valley, spicer: spice dealer, stroud: overgrown marsh, tasker: thresher, thackeray: thatch nook, thwaite: clearing, todd: fox, tranter: carrier, underhill: below the hill, wainwright: wagon maker, webb: weaver, whitlock: white hair, yates: gates, yeo: stream]
      pet_names: { albert: Bertie, alfred: Alf, bertram: Bertie, charles: Charlie, clement: Clem, edgar: Ned, edmund: Ned, edwin: Ted, ernest: Ernie, frederick: Fred, gilbert: Gil, harold: Harry, henry: Hal, herbert: Herb, leonard: Len, oswald: Ossie, philip: Pip, sidney: Sid, thomas: Tom, walter: Wat, wilfred: Wilf, william: Will, adelaide: Addie, agatha: Aggie, agnes: Nessie, beatrice: Bea, cecily: Sissy, constance: Connie, dorothy: Dot, edith: Edie, florence: Flo, gertrude: Gertie, harriet: Hattie, letitia: Letty, louisa: Lou, margaret: Peg, martha: Patty, mildred: Millie, millicent: Millie, violet: Vi, winifred: Winnie }
      plain_roots: [adder, alder, ash, bitter, black, bone, briar, candle, chalk, cold, crow, dim, eel, elder, far, flint, gall, gray, hare, hollow, lamb, lime, long, marl, mire, moth, nether, nettle, owl, peat, rook, rush, salt, sedge, sloe, sour, still, thorn, toad, wether, whin, yew]
      endings:
        town: [by: farm, wick: hamlet, thorpe: hamlet, ham: homestead, stow: meeting place, hithe: landing, ford: ford, cote: cottage, combe: valley]
        fort: [gate: gate, bury: stronghold, stone: stone, wall: wall]
        realm: [land: land, dale: valley, shire: county, ness: headland]
        wood: [wood: wood, holt: wood, shaw: copse, hurst: wooded hill]
        hill: [fell: hill, low: mound, edge: ridge, down: hill]
        water: [beck: stream, bourne: stream, fleet: creek, water: water]
    - id: new_england
      weight: 4
      given_names:
        male: [abel: breath, abner: father of light, amos: carried, asa: healer, barnabas: son of comfort, caleb: dog, ebenezer: stone of help, eli: ascent, elias: the Lord is my God, enoch: dedicated, ephraim: fruitful, ethan: enduring, ezra: help, gideon: hewer, hiram: exalted brother, hosea: salvation, ira: watchful, isaac: he laughs, jabez: sorrow, jared: descent, jonas: dove, josiah: the Lord supports, lemuel: devoted to God, levi: joined, nahum: comforter, nathan: he gave, obed: servant, reuben: behold a son, rufus: red-haired, seth: appointed, silas: of the forest, zadok: righteous]
        female: [abigail: father's joy, almira: princess, charity: charity, damaris: calf, deborah: bee, dinah: judged, dorcas: gazelle, eunice: good victory, hannah: grace, hester: star, huldah: weasel, jemima: dove, judith: woman of Judea, keziah: cassia, leah: weary, lydia: woman of Lydia, mercy: mercy, naomi: pleasantness, patience: patience, phoebe: radiant, priscilla: ancient, prudence: prudence, rachel: ewe, rhoda: rose, ruth: friend, susanna: lily, tabitha: gazelle, temperance: temperance, verity: truth, zillah: shade]
        neutral: [constant: steadfast, comfort: comfort, emery: home power, ellis: the Lord is my God, loring: from Lorraine, marion: little Mary, jesse: gift, lindsey: Lincoln's island]
      surnames: [alden: old friend, bancroft: bean field, bishop: bishop, bradstreet: broad road, burrage: town strength, chase: hunter, coffin: basket maker, crane: crane, crowell: crow spring, cutler: knife maker, dole: share of land, eastman: gracious protector, fisk: fish, frost: frost, gale: jovial, goodhue: good servant, hale: nook, hathaway: heath road, hawthorne: hawthorn, holbrook: hollow stream, howland: hill land, lathrop: barn hamlet, leland: fallow land, marsh: marsh, merrill: pleasant hill, newhall: new hall, peabody: peacock, pike: pointed hill, prescott: priest's cottage, proctor: steward, sawyer: wood sawer, sewall: sea power, snow: snow, standish: stony pasture, starbuck: sedge stream, stoddard: horse keeper, thayer: army of the people, trask: marsh, upham: upper homestead, waite: watchman, wheelock: winding river, whitcomb: wide valley, winthrop: friend's hamlet]
      pet_names: { barnabas: Barney, ebenezer: Eben, ephraim: Eph, gideon: Gid, hiram: Hi, isaac: Ike, josiah: Si, lemuel: Lem, nathan: Nat, reuben: Rube, abigail: Nabby, deborah: Debby, hester: Hetty, jemima: Mima, keziah: Kizzy, lydia: Liddy, priscilla: Cilla, prudence: Prue, susanna: Sukey, tabitha: Tabby, temperance: Tempy }
      plain_roots: [bay, birch, black, cedar, clam, cod, cold, dun, east, fog, frost, granite, gull, hemlock, ice, kelp, kettle, loon, north, pine, rye, salt, seal, slate, spruce, still, tar, west, whale, winter]
      endings:
        town: [port: port, mouth: river mouth, field: field, bury: town, haven: harbor, ton: town, wich: harbor]
        fort: [rock: rock, head: headland, gate: gate]
        realm: [land: land, shore: shore, neck: peninsula]
        wood: [wood: wood, swamp: swamp, brake: thicket]
        hill: [top: summit, ledge: ledge, back: ridge]
        water: [brook: stream, water: water, run: stream]
    - id: scottish
      weight: 2
      given_names:
        male: [alasdair: defender of men, angus: one strength, archibald: truly bold, calum: dove, donald: world ruler, dougal: dark stranger, duncan: brown warrior, ewan: born of yew, fergus: man of vigor, finlay: fair warrior, hamish: supplanter, hector: holding fast, kenneth: handsome, lachlan: from the land of lochs, magnus: great, malcolm: follower of Columba, murdo: sea warrior, rory: red king]
        female: [catriona: pure, effie: well spoken, elspeth: God is my oath, flora: flower, grizel: gray battle, isobel: God is my oath, janet: God is gracious, jean: God is gracious, kirsty: Christian, maisie: pearl, marsali: pearl, morag: great, morna: beloved, una: lamb]
        neutral: [blair: plain, lindsay: Lincoln's island, ainsley: lonely clearing, nevin: little saint, christie: Christian]
      surnames: [baird: poet, baxter: baker, buchan: place of cattle, cameron: crooked nose, craig: crag, dewar: pilgrim, drummond: ridge, duff: dark, galbraith: foreign Briton, gillies: servant of Jesus, gow: smith, innes: island, kerr: marsh, laird: landowner, MacAskill: son of Asketill, MacNab: son of the abbot, MacRae: son of grace, moir: big, muir: moor, reid: red, ross: headland, strachan: little valley, taggart: son of the priest, tulloch: hillock]
      pet_names: { alasdair: Ally, angus: Gus, archibald: Archie, donald: Donnie, duncan: Dunc, hector: Eck, kenneth: Kenny, lachlan: Lachie, magnus: Mansie, catriona: Kate, elspeth: Elsie, isobel: Isa, janet: Jessie, jean: Jeanie }
      plain_roots: [auld, black, bracken, cairn, cold, corbie, dour, haar, kirk, lang, peat, rowan, salt, seal, skerry, tangle, whin, wrack]
      endings:
        town: [wick: bay, ness: headland, haven: harbor, ton: town, voe: inlet]
        fort: [craig: crag, hold: stronghold, stane: stone]
        realm: [dale: valley, land: land, isle: island]
        wood: [shaw: copse, wood: wood, den: ravine]
        hill: [law: hill, fell: hill, brae: slope]
        water: [burn: stream, water: water, linn: waterfall]
    - id: hungarian
      weight: 1
      given_names:
        male: [andras: manly, antal: of the Antonii, balint: strong, ferenc: Frenchman, gabor: man of God, imre: home power, istvan: crown, janos: God is gracious, laszlo: glorious ruler, lorinc: from Laurentum, miklos: victory of the people, sandor: defender of men]
        female: [aranka: golden, borbala: foreign, erzsebet: God is my oath, etelka: noble, ilona: torch, judit: woman of Judea, katalin: pure, klara: bright, margit: pearl, orsolya: little bear, piroska: ancient, zsofia: wisdom]
        neutral: [gabi: man of God, toni: of the Antonii, miki: victory of the people]
      surnames: [bodnar: cooper, farkas: wolf, fazekas: potter, fekete: black, halasz: fisherman, hollo: raven, juhasz: shepherd, kadar: cooper, kovacs: smith, molnar: miller, sipos: piper, szabo: tailor, takacs: weaver, vadasz: hunter, varga: cobbler]
      pet_names: { andras: Bandi, ferenc: Feri, istvan: Pista, janos: Jancsi, laszlo: Laci, sandor: Sanyi, erzsebet: Erzsi, ilona: Ilka, katalin: Kati, orsolya: Orsi }
      plain_roots: [beech, black, cold, fir, iron, plum, raven, red, salt, snow, wolf]
      endings:
        town: [bridge: bridge, market: market, church: church, well: spring]
        hill: [horn: peak, crag: crag, tooth: peak]
        wood: [wood: wood, wold: upland]
        water: [water: water, race: rapids]
