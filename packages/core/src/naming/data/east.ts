import type { TongueData } from "./tongue-data";

export const japanese: TongueData = {
  roots:
    "kuma:bear washi:eagle karasu:raven taka:hawk tora:tiger koma:horse shika:deer mi:serpent tatsu:dragon ryu:dragon hachi:bee ino:boar hato:dove tsuru:crane kashi:oak matsu:pine yana:willow ashi:reed hana:flower ren:lotus ha:leaf toge:thorn mori:forest mitsu:honey ina:grain ishi:stone iwa:stone yama:mountain mine:mountain kawa:river umi:sea nami:wave ame:rain yuki:snow shimo:frost kaze:wind arashi:storm rai:thunder kumo:cloud kiri:mist hi:fire hai:ash tsuchi:earth suna:sand haru:spring natsu:summer fuyu:winter hina:sun tsuki:moon hoshi:star sora:sky asa:dawn yu:dusk yoru:night kage:shadow hika:light aki:bright teru:bright shira:white kuro:black aka:red ao:green kane:gold gin:silver tetsu:iron tama:pearl ken:sword yari:spear tate:shield ya:arrow katsu:victory kiba:fang kimi:crown take:strong hide:glory isa:brave haya:swift ara:wild sato:wise tomo:wise masa:true nori:law uta:song yasu:peace kazu:peace yoshi:joy ai:love megu:gift nozo:hope yume:dream rei:spirit shizu:silent furu:old hisa:eternal shin:new hashi:bridge taku:craft michi:road",
  male: "ro:son to:person hiko:prince maru:boy suke:helper ki:tree taro:eldest_son nobu:faith hiro:breadth mune:pillar naga:chief zo ji:second_son hito:person kazu:peace masa:justice nori:rule yoshi:luck aki:brightness toshi:wit mitsu:light haru:spring michi:path shige:growth tada:loyalty yuki:fortune hei:soldier",
  female: "ko:child mi:beauty ka:fragrance na yo:age ho:sail ne:sound no:field ri:jasmine hime:princess sa:gauze ha:feather nami:wave yuri:lily koto:harp mei:bud nae:seedling saki:blossom",
  neutral: "ki:tree mi:fruit ru ri ya se:shallows to:person ha:feather ne:sound sa ra ho:sail ji:path na no:field ka:scent chi:wisdom me:bud yo:age toki:time haru:spring nagi:calm",
  pets: "chan ko bo",
  houses: "da:field moto:foot mura:village kawa:river yama:mountain no:plain zaki:cape shima:island hara:meadow saka:slope bashi:bridge tani:valley miya:shrine oka:hill",
  lands:
    "mura:village machi:town hama:shore saki:cape minato:harbor|jo:castle seki:gate toride:fort|kuni:country shima:island hara:plain|mori:forest bayashi:wood no:wilds|yama:mountain dake:peak mine:summit|gawa:river taki:falls sawa:stream",
  childOf: ["no *", "no *", "no *"],
  parentShare: 0,
  familyFirst: true,
  titles: "Ashigaru,Jochu,Hokonin Goshi,Okami,Sensei Daimyo,Gozen,Bugyo Shogun,Hime,Mikado",
  cluster: 2,
  hiatus: true,
  sounds: "ai:ai ei:ay ts:ts ry:ry",
  older: "h:f zu:du ji:di o$:ono e$:eno a$:ano i$:ino u$:uno",
  simpler: "tsu:su shi:si ou:o chi:ti ry:r ji:zi",
  accented: "o:ō u:ū a:ā e:ē i:ī",
};

export const chinese: TongueData = {
  roots:
    "lang:wolf xiong:bear ying:eagle ya:raven sun:hawk shi:stone hu:tiger jun:horse lu:deer long:dragon hong:swan he:crane song:pine liu:willow wei:reed mei:rose hua:flower lian:lotus ye:leaf jing:silent lin:forest mi:honey shan:mountain yue:moon jiang:river hai:sea tao:wave yu:rain xue:snow shuang:frost feng:wind lei:thunder yun:cloud lan:mist yan:fire kun:earth sha:sand chun:spring xia:summer dong:winter yang:sun xing:star tian:sky xiao:dawn mu:dusk guang:light ming:bright bai:white xuan:black dan:red qing:green jin:gold yin:silver tie:iron zhu:pearl yao:jade jian:sword ge:spear wu:battle sheng:victory wang:crown qiang:strong rong:glory gao:high yong:brave jie:swift zhi:wise hui:wise zhen:true yi:law qu:song nian:memory an:peace ning:peace le:joy ai:love en:gift xi:hope meng:dream ling:spirit you:secret chou:sorrow gu:old heng:eternal xin:new qiao:bridge dao:road",
  male: "wei:greatness gang:steel bo:elder jun:lord hao:hero peng:roc fei:flight de:virtue cheng:success zhong:loyalty jie:hero kai:triumph liang:brightness ming:clarity feng:edge tao:billow long:dragon bin:refinement hong:vastness kang:health ren:kindness xiang:soaring yi:resolve zhe:sage shun:compliance guo:nation lin:unicorn ze:grace chao:excellence bao:leopard",
  female:
    "mei:beauty lan:orchid ting:grace fang:fragrance xiu:elegance na:grace lian:lotus juan:beauty zhen:treasure er:child ying:blossom li:beauty yan:swallow hua:splendor ling:chime qin:zither xia:glow yun:melody shu:virtue wan:gentleness hui:kindness jing:crystal yu:jade rong:lotus qian:madder lu:dew xuan:daylily fen:scent ping:duckweed zhu:pearl",
  neutral: "wen:learning ping:calm ran zi:child ru yuan:source chen:morning qi:wonder",
  rootsEnd: true,
  pets: "er zi bao",
  houses: "men:gate guo:wall yang:slope fang:quarter qiu:hill kong:hall ling:ridge",
  surnames:
    "li:plum lin:forest bai:white jiang:river gao:high shi:stone ma:horse jin:gold ye:leaf lei:thunder long:dragon liu:willow xia:summer tian:field luo:net tang:embankment qiu:hill mei:plum yun:cloud gu:valley fang:square yang:poplar huang:yellow zhu:vermilion tao:pottery du:pear liang:beam hong:flood lu:deer wen:learning qiao:bridge kang:health yue:peak lan:indigo sang:mulberry chi:pond guan:pass xiong:bear",
  lands:
    "cheng:city zhou:prefecture zhen:town cun:village kou:port|guan:pass bao:fort zhai:stockade|guo:country yuan:plain zhou:province|lin:forest sen:deep_wood yuan:garden|shan:mountain feng:peak ling:ridge|he:river jiang:great_river xi:stream",
  childOf: ["*zi", "*nu", "*er"],
  parentShare: 0,
  familyFirst: true,
  titles: "Xiaomin,Xiaomin,Xiaomin Shifu,Niangzi,Xiucai Daren,Furen,Taishou Wangye,Gongzhu,Dianxia",
  cluster: 3,
  hiatus: true,
  sounds: "x:sh q:ch zh:j c:ts z:dz ng:ng ai:ai ao:ow ei:ay ou:oh ia:ya iao:yow ie:yeh iu:yoh io:yo ua:wa uo:wo ue:weh ui:way e:uh i:ee",
  older: "x:hs zh:ch q:ch j:k g:k d:t b:p ong:ung i$:ih e:ie an:am",
  simpler: "x:sh q:ch zh:j iu:u ao:o uo:o",
  accented: "a:ā e:é i:ǐ o:ō u:ù",
};

export const indian: TongueData = {
  roots:
    "vrik:wolf riksh:bear garud:eagle shyen:hawk simh:lion shardul:tiger ashv:horse mrig:deer nag:serpent hams:swan bhram:bee varah:boar kapot:dove saras:crane tar:star kusum:flower pushp:flower padm:lotus kamal:lotus parn:leaf van:forest madh:honey shil:stone gir:mountain nad:river sagar:sea sindh:sea tarang:wave varsh:rain him:snow tushar:frost anil:wind pavan:wind vajr:thunder megh:cloud agn:fire pavak:fire vibhut:ash bhum:earth vasant:spring hemant:winter sur:sun rav:sun chandr:moon som:moon gagan:sky ush:dawn arun:dawn sayan:dusk nish:night tamas:shadow jyot:light dip:light tej:bright shvet:white shyam:black rohit:red har:green hem:gold kanak:gold rajat:silver loh:iron man:pearl khadg:sword shul:spear varm:shield shar:arrow ran:battle jay:victory rudr:wrath raj:crown bal:strong yash:glory kirt:glory vir:brave tvar:swift ved:wise sat:true dharm:law git:song smrit:memory shant:peace anand:joy harsh:joy prem:love dan:gift ash:hope jiv:life svapn:dream guh:secret atm:spirit niyat:fate maun:silent kal:death vishad:sorrow puran:old amar:eternal nav:new chakr:wheel set:bridge shilp:craft path:road mukt:free",
  male: "esh:lord endra:chief dev:god raj:king pal:protector dhar:bearer kant:beloved nath:master vir:hero jit:victor sen:army an deep:lamp anand:joy datt:gift mitra:friend ketu:banner varman:armor bhanu:sun pati:master",
  female:
    "a i ika ini ita vati:bearer mati:mind lata:vine priya:beloved mala:garland rekha:line shri:splendor anjali:offering devi:goddess rani:queen prabha:radiance ani avi ila mayi:essence kala:art rupa:form vani:voice nanda:joy",
  neutral: "an in al i it ish am av il deep:lamp jot:flame preet:love jit:victor kiran:ray mit:friend ansh:part",
  pets: "u i ya",
  houses: "kar:folk wal:folk pati:lords varma:guards sena:host vanshi:line puri:town datta:gift mani:jewel dhari:bearers gupta:wards",
  lands:
    "pur:city nagar:town gram:village vati:town patan:port|garh:fort durg:stronghold kot:fort|desh:country rashtra:realm varta:land|van:forest aranya:wilds kunj:grove|giri:mountain achal:peak adri:crag|nadi:river vati:stream dhara:current",
  childOf: ["*aputra", "*aputri", "*aja"],
  parentShare: 0.1,
  titles: "Sevak,Sevika,Sevak Pandit,Pandita,Acharya Thakur,Thakurani,Senapati Raja,Rani,Samrat",
  link: "a",
  cluster: 1,
  close: "a",
  sounds: "ee:ee ai:ai au:ow bh:b dh:d th:t gh:g chh:ch ay:ai",
  older: "sh$:sha n$:na l$:la r$:ra t$:ta v$:va p$:pa ri:ru i$:ih a$:ah u$:uh",
  simpler: "sh:s bh:b dh:d ee:i v:w th:t a$:",
  accented: "a:ā i:ī u:ū sh:ś e:ē",
};

export const persian: TongueData = {
  roots:
    "vark:wolf arsh:bear homa:eagle zagh:raven baz:hawk shahin:hawk shir:lion babr:tiger asp:horse ahu:deer rubah:fox mar:serpent azhd:dragon goraz:boar dorn:crane sarv:pine vaet:willow ney:reed gol:rose lal:flower nilu:lotus barg:leaf khar:thorn vesh:forest sev:apple nush:honey sang:stone kuh:mountain rud:river dary:sea kuhak:wave baran:rain vafr:snow sarm:frost vata:wind tufan:storm tondar:thunder abr:cloud meh:mist azar:fire atash:fire akhgar:ember zam:earth bahar:spring dey:winter khor:sun mehr:sun mah:moon setar:star akhtar:star sepehr:sky pegah:dawn ivar:dusk shab:night sayeh:shadow ruz:light roshan:bright sepid:white siyah:black suhr:red sabz:green zar:gold sim:silver ahan:iron gohar:pearl tigh:sword separ:shield tir:arrow razm:battle piruz:victory vohun:blood kin:wrath shah:crown taj:crown zur:strong far:glory borz:high del:brave tiz:swift kherad:wise rast:true arta:law ava:song yad:memory aram:peace shad:joy naz:love omid:hope jan:life raz:secret ravan:spirit bakht:fate marg:death kohan:old javid:eternal nava:new charkh:wheel honar:craft rah:road azad:free",
  male: "dad:gift yar:friend mard:man an ad shir:lion zad:born_one var:bearer ash am vand:heir dar:keeper ban:guard mehr:sun far:glory rad:noble_one mand:holder",
  female: "a eh banu:lady dokht:daughter naz:grace nush:sweetness gol:rose afarin:praise ara:ornament ineh aneh vash:likeness mah:moon shid:gleam ana ita",
  neutral: "an in a i ar ya esh am ush zad:born_one yar:friend mehr:sun van:keeper shid:gleam ara:ornament vin",
  pets: "ak i u",
  houses: "i:folk ian:line zadeh:children vand:clan nia:forebears far:glory nejad:stock abadi:townsfolk",
  lands:
    "abad:town shahr:city gerd:town deh:village kand:town|dezh:fortress arg:citadel band:wall|estan:land zamin:country shahr:realm|bisheh:thicket bagh:garden zar:wilds|kuh:mountain sar:summit tapeh:hill|rud:river ab:water juy:stream",
  childOf: ["*pur", "*dokht", "*zad"],
  parentShare: 0.25,
  titles: "Bandeh,Bandeh,Bandeh Dehqan,Banu,Ostad Satrap,Khatun,Marzban Shah,Shahbanu,Padishah",
  link: "a",
  cluster: 2,
  sounds: "ey:ay ow:oh eh:eh ay:ai i:ee",
  older: "eh$:ag d$:ta r$:ra n$:na b:v g:v z:dz a$:ag i$:ig o:u",
  simpler: "kh:k gh:g eh$:e ow:o zh:j u:oo i:ee",
  accented: "a:ā i:ī u:ū o:ō e:ē",
};
