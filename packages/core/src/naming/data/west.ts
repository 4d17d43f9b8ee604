import type { TongueData } from "./tongue-data";

export const nordic: TongueData = {
  roots:
    "ulf:wolf varg:wolf bjorn:bear ber:bear arn:eagle ar:eagle ravn:raven hauk:hawk jor:horse hjor:sword hind:deer orm:serpent drak:dragon svan:swan iv:boar tran:crane eik:oak gran:pine sel:willow ros:rose lil:flower lauf:leaf torn:thorn vid:forest sten:stone hall:stone fjell:mountain tind:mountain elv:river hav:sea unn:wave yr:rain fann:snow sval:frost is:frost vind:wind rok:storm tor:thunder thor:thunder skyl:cloud hul:mist eld:fire brand:fire eim:ember ask:ash jord:earth var:spring sumar:summer vint:winter sol:sun sunn:sun nid:moon stjarn:star dag:dawn kvel:dusk natt:night myrk:shadow lys:light bjar:bright skir:white kol:black raud:red gyld:gold sylv:silver jarn:iron geir:spear od:arrow bryn:shield hjalm:shield gunn:battle hild:battle sig:victory grim:wrath rik:crown frey:crown magn:strong hrol:glory hal:high djarv:brave rask:swift frod:wise ragn:wise sann:true tyr:law gald:song minn:memory frid:peace ast:love liv:life draum:dream run:secret alv:spirit as:spirit norn:fate val:death treg:sorrow ey:joy ing:gift ald:old ny:new sindr:spark hann:craft leid:road",
  male: "ar:warrior vald:ruler mund:protector geir:spear ulf:wolf stein:stone leif:heir rik:king vard:guard bjorn:bear finn:wanderer kell:helm grim:mask mar:champion brand:blade olf:wolf und:victor ald:ruler vin:friend thor:thunder ir",
  female: "a hild:battle dis:lady run:secret frid:beauty veig:strength rid:rider gerd:haven unn:wave eira:mercy ika hilda:battle borg:refuge runa:secret ina ella lind:shield heid:heath ora inga",
  neutral: "en in ir el vin:friend var:keeper rin ren i ar ari mar:champion lind:shield",
  pets: "i e a",
  houses: "vik:bay dal:valley gard:farm holm:isle strand:shore lund:grove heim:home berg:crag stad:stead mark:border nes:headland by:village fors:falls voll:meadow",
  lands:
    "vik:bay by:village stad:stead havn:harbor nes:headland tun:yard|borg:fort gard:hold virk:rampart hall:hall|heim:home land:land mark:march rike:realm|skog:forest lund:grove ved:wood holt:copse|fjell:mountain tind:peak horn:horn berg:crag|elv:river fors:falls bekk:brook vatn:water",
  childOf: ["*sson", "*sdottir", "*sen"],
  parentShare: 0.45,
  titles: "Karl,Kerling,Cotter Bondi,Husfreya,Skald Jarl,Fru,Hersir Konung,Drottning,High_Jarl",
  cluster: 3,
  sounds: "j:y ei:ay ey:ay au:ow hv:v hj:y hr:r y:i",
  older: "ravn:hrafn havn:hofn sten:stein tor:thor d$:dr g$:gr k$:kr f$:fr m$:mr n$:nn l$:ll r$:rr i$:ir e$:ir a$:ja t$:tr y$:yr d:dh",
  simpler: "hv:v hr:r hj:y ei:e au:o ll:l nn:n j:y rg:rk i$:y",
  accented: "o:ø a:å u:ú i:í e:é y:ý",
};

export const celtic: TongueData = {
  roots:
    "con:wolf fael:wolf art:bear mahon:bear iolar:eagle bran:raven fiach:raven gwal:hawk lew:lion epon:horse os:deer cerid:love sinn:fox nath:serpent draig:dragon ela:swan torc:boar colm:dove garan:crane dar:oak der:oak seil:willow ros:rose blath:flower dail:leaf drein:thorn kel:forest aval:apple mel:honey maen:stone carr:stone bryn:mountain avon:river mor:sea muir:sea tonn:wave fras:rain eir:snow rhev:frost gwyn:white awel:wind taran:thunder niv:cloud ceon:mist aed:fire tein:fire tir:earth sav:summer gaev:winter grian:sun loer:moon ser:star nev:sky gwair:dawn nocht:night scath:shadow lug:light ber:bright finn:white ciar:black dun:black ruad:red glas:green aur:gold arian:silver iarn:iron cled:sword gae:spear cad:battle cath:battle buad:victory tiern:crown ner:strong mol:glory ard:high bren:crown tren:brave conn:wise fir:true cerd:song meav:memory heth:peace lon:joy ais:dream rin:secret enid:spirit taw:silent bron:sorrow sen:old sior:eternal nua:new roth:wheel crev:craft saer:free",
  male: "an:little_one ach gal:valor gus:vigor mael:prince ric:king vael:prince wal:ruler og:youth doc gan:born_one van wyr:man dan ren mor:great_one ael:brow ion edd rys:ardor",
  female: "wen:fair_one a eth ith wyn:blessed_one ona ina ella nait:little_one ia is enna anwy wenna:fair_one ana ora una ara essa",
  neutral: "in:little_one en:born_one yn wyn:blessed_one ian el or is on gan:born_one lin:pool ran van ys ael:brow an:little_one ith il",
  pets: "i an in",
  houses: "ach:folk agan:kin mor:great_house dun:fort loch:lake vane:ridge glen:glen aven:stream owen:line rath:ringfort",
  lands:
    "dre:town bally:town lan:parish aber:river_mouth wick:hamlet|dun:fort caer:castle rath:ringfort|ia:land dir:land wlad:realm ion:country|goed:wood derry:oakwood kelly:grove|ben:peak vryn:hill carn:cairn drum:ridge|wy:river avon:river nant:brook lyn:pool",
  childOf: ["mac *", "nic *", "ui *"],
  parentShare: 0.45,
  titles: "Bothach,Bothach,Bothach Bard,Banfili,Brehon Tiarna,Bantiarna,Toisech Ri,Rigan,Ard_Ri",
  link: "a",
  cluster: 2,
  sounds: "ey:ee ch:kh dd:th ae:ay ai:a ei:ay ui:i oe:oy au:ow aw:ow ew:ew ia:eea ua:ooa iu:ew rh:r y:i gw:gw",
  older: "v:bh an$:agnos in$:inos en$:enos d:dh g:gh a$:ia",
  simpler: "ch:k dd:th ae:a c:k ui:i rh:r nn:n y:i ll:l",
  accented: "a:á o:ó i:í e:é u:ú y:ŷ",
};

export const greek: TongueData = {
  roots:
    "lyk:wolf arkt:bear aet:eagle korak:raven kirk:hawk leon:lion pegas:horse elaph:deer oph:serpent drak:dragon kykn:swan glauk:owl meliss:bee kapr:boar peri:high geran:crane pheg:oak elat:pine kalam:reed rhod:rose anth:flower phyll:leaf akanth:thorn hyl:forest mel:honey petr:stone lith:stone or:mountain potam:river thal:sea pelag:sea kym:wave ombr:rain chion:snow krym:frost anem:wind thyell:storm bront:thunder neph:cloud pyr:fire tephr:ash gaion:earth ther:summer heli:sun selen:moon astr:star uran:sky eos:dawn hesper:dusk nykt:night ereb:shadow phan:light phaed:bright leuk:white melan:black eryth:red chlor:green chrys:gold argyr:silver sider:iron hyal:glass xiph:sword dor:gift tox:arrow aspid:shield polem:battle nik:victory haem:blood lyss:wrath basil:crown alk:strong sthen:strong kle:glory thras:brave tach:swift agr:wild soph:wise aleth:true them:law mnas:memory iren:peace char:joy phil:love elp:hope zen:life oneir:dream krypt:secret thym:spirit moir:fate sig:silent than:death arch:old near:new daedal:craft keleuth:road lys:free",
  male: "os ias on andros:man kles:glory doros:gift krates:ruler machos:fighter menes:strength stratos:army genes:born_one laos:people phanes:shining_one anor:man eus archos:leader nikos:victor medes:planner phron:mind leon:lion",
  female: "a ia e dora:gift kleia:glory nike:victory anthe:blossom thea:goddess ene issa ione andra:defender meda:guardian ina arete:virtue eia is",
  neutral: "is as ys ion en ix ias ios es el ian aris emis eas yris eon",
  pets: "is akis ion",
  houses: "ides:line atos:house akis:kin opoulos:children ellis:kin anos:folk iadis:line aras:house ikos:folk eas:kin",
  lands:
    "polis:city ia:town os:town kome:village ikon:town|pyrgos:tower kastro:castle teichos:wall|ia:land is:country nesos:island|drymos:thicket alsos:grove hyle:wood|oros:mountain akra:summit lophos:ridge|rhoe:stream potamos:river krene:spring",
  childOf: ["*ides", "*ida", "*idi"],
  parentShare: 0.2,
  titles: "Thes,Thessa,Thes Kyrios,Kyria,Polites Archon,Archontissa,Strategos Basileus,Basilissa,Anax",
  link: "o",
  cluster: 1,
  close: "os",
  sounds: "ch:k rh:r ae:ay ei:ay eu:ew au:ow oi:oy ou:oo y:i ps:s chth:kth",
  older: "k:kh os$:eios a$:aia e$:eia is$:eis ae:ai on$:aon i:ei",
  simpler: "ph:f ch:k rh:r ae:e ei:i y:i k:c ll:l",
  accented: "e:é o:ó a:á i:í y:ý",
};

export const roman: TongueData = {
  roots:
    "lup:wolf urs:bear aquil:eagle corv:raven falc:hawk leon:lion tigr:tiger caball:horse cerv:deer vulp:fox serp:serpent drac:dragon cygn:swan noctu:owl columb:dove querc:oak taed:pine salic:willow ros:rose flor:flower frond:leaf spin:thorn silv:forest malin:apple mell:honey cer:grain petr:stone mont:mountain fluv:river mar:sea und:wave pluv:rain niv:snow glac:frost vent:wind nimb:storm fulg:thunder nub:cloud nebul:mist ign:fire flamm:fire ciner:ash terr:earth aren:sand vern:spring aest:summer brum:winter sol:sun lun:moon stell:star cael:sky auror:dawn vesp:dusk noct:night umbr:shadow luc:light clar:bright alb:white atr:black ruf:red virid:green aur:gold argent:silver ferr:iron vitr:glass glad:sword hast:spear parm:shield sagitt:arrow bell:battle vict:victory cruor:blood reg:crown val:strong laud:glory alt:high fort:brave cel:swift fer:wild sag:wise ver:true just:law cant:song memor:memory pac:peace laet:joy am:love don:gift sper:hope vit:life somn:dream arcan:secret parc:fate tac:silent let:death trist:sorrow prisc:old aetern:eternal nov:new orb:wheel pont:bridge fabr:craft liber:free",
  male: "us ius ian inus entius icus o erius onius idius ilius atius avius inius orius enus arius",
  female: "a ia iana ina ella illa entia ica eria onia ilia ana avia inia oria ena ania",
  neutral: "is ens ix or alis aris ian en ex ior ias ilis ensis ion iel ine oris",
  pets: "io o ino",
  houses: "ian:line ini:house ani:folk ius:clan ensi:folk ellus:kin atus:house",
  lands:
    "ium:town entum:town ona:town anum:estate iacum:estate|castra:camp turris:tower arx:citadel|ia:land ania:country ica:province|silva:forest etum:grove nemus:wood|mons:mountain collis:hill alpa:height|amnis:river fons:spring rivus:brook",
  childOf: ["*ides", "*ilia", "*ian"],
  parentShare: 0.05,
  titles: "Libertus,Liberta,Cliens Civis,Matrona,Quaestor Senator,Domina,Legate Imperator,Imperatrix,Princeps",
  link: "i",
  cluster: 1,
  close: "a",
  sounds: "ae:ai au:ow j:y gu:gw",
  older: "us$:os ae:ai u:ou a$:ai is$:eis c:k i:ei e:ae",
  simpler: "ius$:io us$:o ae:e ct:t x:s ll:l au:o is$:e qu:c",
  accented: "a:ā i:ī o:ō u:ū e:ē",
};

export const slavic: TongueData = {
  roots:
    "volk:wolf vuk:wolf medved:bear orl:eagle vran:raven sokol:hawk lev:lion kon:horse jelen:deer lis:fox zmiev:serpent smok:dragon lebed:swan sov:owl vepr:boar golub:dove zhurav:crane dub:oak sosn:pine iv:willow ruzh:rose cvet:flower list:leaf tern:thorn les:forest bor:battle jablon:apple med:honey zhit:grain kamen:stone gor:mountain rek:river mor:sea voln:wave dazh:rain snezh:snow mraz:frost vetr:wind bur:storm grom:thunder oblak:cloud tuman:mist ogn:fire zhar:ember pepel:ash zem:earth vesn:spring let:summer zim:winter soln:sun lun:moon zvezd:star neb:sky zor:dawn vecher:dusk noch:night ten:shadow svet:light jasn:bright bel:white chern:black rud:red zelen:green zlat:gold srebr:silver zhelez:iron mech:sword strel:arrow bran:shield voj:battle krov:blood gnev:wrath vlad:crown sil:strong jar:wrath slav:glory vysh:high hrabr:brave bystr:swift div:wild mudr:wise ver:true prav:law pesn:song mir:peace rad:joy lub:love mil:love dar:gift nad:hope zhiv:life san:dream tajn:secret dush:spirit sud:fate tih:silent zhal:sorrow kost:bone star:old vek:eternal nov:new krug:wheel iskr:spark most:bridge kov:craft stez:road vol:free",
  male: "mir:peace slav:glory an ek mil:dear_one bor:fighter voj:warrior dar:gift rad:joy vit:lord dan:gift imir:peace islav:glory osh ik ilo",
  female: "a mira:peace slava:glory ana mila:dear_one ena ina ica rada:joy dana:gift enka islava:glory eta ava ika inka",
  neutral: "ya i en ik el in esh an ek isha ar il osh ian enko mir:peace dar:gift",
  pets: "ik usha ek",
  houses: "ov:line ev:line ich:kin ovski:folk enko:kin in:house ak:folk ovich:line insky:house ar:kin",
  lands:
    "grad:city ovo:village insk:town itsa:village gorod:town|grad:citadel kreml:fortress ostrog:stockade|ia:land avia:country polje:plain|les:forest bor:pinewood gaj:grove|gora:mountain verh:peak holm:hill|ava:river itsa:stream reka:river",
  childOf: ["*ovich", "*ovna", "*ich"],
  parentShare: 0.3,
  titles: "Smerd,Smerda,Kmet Pan,Pani,Starosta Boyar,Boyarina,Voivode Knyaz,Knyaginya,Gosudar",
  link: "o",
  cluster: 1,
  close: "a",
  sounds: "c:ts j:y oj:oy ej:ay aj:ai h:kh y:i",
  older: "mir:mer grad:gorod ra:oro ol:olo a$:aya v$:vu r$:ru k$:ku n$:nu e:ie o:ou",
  simpler: "zh:z j:y sh:s ch:c ya:a v:w",
  accented: "zh:ž sh:š ch:č e:ě a:á o:ó i:í u:ů",
};
