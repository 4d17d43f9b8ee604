import type { TongueData } from "./tongue-data";

export const arabic: TongueData = {
  roots:
    "sirh:wolf uqab:eagle ghurab:raven saqr:hawk layth:lion asad:lion nimr:tiger khayl:horse rim:deer ghazal:deer thaal:fox arqam:serpent nahl:bee yamam:dove sanaw:pine ward:rose zahr:flower waraq:leaf shawk:thorn ayk:forest shahd:honey sanab:grain sakhr:stone jabal:mountain nahr:river bahr:sea mawj:wave ghayth:rain thalj:snow saqi:frost nasim:wind asif:storm raad:thunder muzn:cloud sadim:mist lahab:fire jamr:ember rimd:ash raml:sand rabi:spring shams:sun qamar:moon badr:moon hilal:moon najm:star sam:sky fajr:dawn sahar:dawn asil:dusk layl:night zill:shadow nur:light diy:light bah:bright bayd:white sawd:black hamr:red khadr:green dhahab:gold lujayn:silver hadid:iron durr:pearl jawhar:pearl sayf:sword husam:sword rumh:spear mijan:shield sahm:arrow harb:battle nasr:victory fawz:victory ghadab:wrath taj:crown izz:strong majd:glory saam:high basil:brave jasir:brave sari:swift hikm:wise rashd:wise sidq:true adl:law lahn:song dhikr:memory salm:peace farh:joy saad:joy widad:love hib:gift amal:hope hayat:life hulm:dream sirr:secret ruh:spirit qadar:fate samt:silent huzn:sorrow qadim:old khald:eternal jadid:new sharar:spark jisr:bridge darb:road taliq:free",
  male: "an i un ar ad ir im il awi ayn am ayr ur as in iyar",
  female: "a ah iya ana ira ima ila ina aya una ara ida ayna ani at iyah",
  neutral: "an i in ar al am is ir il un ay ani ari ali ami ayn",
  pets: "u i ush",
  houses: "ani:folk awi:folk i:house iyya:clan un:line ari:kin ayni:line",
  lands:
    "iyya:town abad:town an:town at:quarter ira:settlement|qasr:castle hisn:fortress burj:tower|iyya:land an:country istan:realm|ghaba:forest waha:oasis rawda:meadow|jabal:mountain tall:hill tur:peak|wadi:valley nahr:river ayn:spring",
  childOf: ["ibn *", "bint *", "al *"],
  parentShare: 0.55,
  titles: "Khadim,Khadima,Fellah Sayyid,Sayyida,Ustadh Amir,Amira,Wazir Sultan,Sultana,Malik",
  link: "a",
  cluster: 1,
  sounds: "aa:ah ay:ay aw:ow dh:th i:ee u:oo",
  older: "a$:atun ah$:atun n$:nu r$:run l$:lun m$:mun d$:dun i$:iyyun k:q a:aa",
  simpler: "q:k dh:d kh:k gh:g aa:a ay:ai aw:o ah$:a iyy:i u:ou",
  accented: "a:ā i:ī u:ū",
};

export const egyptian: TongueData = {
  roots:
    "wensh:wolf sab:fox hor:hawk nekh:eagle mai:lion ru:lion sesem:horse gehes:deer hefa:serpent wadj:green afet:bee menu:dove benu:crane nehet:oak ash:pine isu:reed hereret:flower seshen:lotus ser:thorn itu:grain iner:stone dju:mountain iter:river yam:sea nun:wave hewet:rain shu:wind neshen:storm kheru:thunder igep:cloud khet:fire sedj:fire geb:earth ta:earth shai:fate peret:spring shem:summer ra:sun aten:sun iah:moon khons:moon seba:star nenet:sky dua:dawn mesher:dusk gereh:night khaib:shadow shesep:light akh:bright hedj:white kem:black desh:red neb:gold hed:silver bia:iron tjehen:glass mefek:jade khepesh:sword ikem:shield sheser:arrow aha:battle nakht:victory senef:blood denden:wrath heqa:crown nesu:crown user:strong sekhem:strong shef:glory qai:high qen:brave asu:swift sia:wise rekh:wise maat:true hep:law hes:song sekha:memory hetep:peace resh:joy mer:love ankh:life resut:dream amen:secret sesheta:secret ka:spirit ba:spirit ger:silent meni:death qes:bone tep:old djet:eternal neheh:eternal mau:new hemu:craft wat:road nefer:joy",
  male: "hotep:peace mose:child nakht:strength emhat:leader ka:soul khau:crown i nefer:beauty menes:endurance ankh:life hor:falcon emheb:feast emsaf:guardian mery:beloved seneb:health kare:soul mes:child",
  female: "et it nefret:beauty merit:beloved tari:companion is ia tiye iset:throne hetep:peace neferu:beauty ankhet:life sherit:young_one nebet:mistress enet neith:weaver",
  neutral: "i u a en em is ankh:life ka:soul ra:sun hotep:peace nefer:beauty mer:love mes:child ren:name ari eru khai:rising emi",
  pets: "i y u",
  houses: "per:house sen:kin tawy:lands waset:city mehu:marsh khent:border",
  lands:
    "per:house niut:city dem:town meryt:harbor|inbu:walls khetem:fortress hut:hall|ta:land tawy:two_lands sepat:province|sekhet:field mehu:marsh shen:grove|dju:mountain dehen:peak qaa:height|iteru:river mer:canal she:lake",
  childOf: ["sa *", "sat *", "mes *"],
  parentShare: 0.5,
  titles: "Bak,Baket,Meret Sesh,Nebet,Wab Nomarch,Iryt-Pat,Tjaty Pharaoh,Pharaoh,Pharaoh",
  link: "e",
  cluster: 2,
  sounds: "dj:j tj:ch ai:ai au:ow",
  older: "e:a o:a i$:iy u$:uw t$:tu k:q a$:aw",
  simpler: "dj:z tj:t kh:k q:k w:u ph:f",
  accented: "a:â e:ê u:û i:î o:ô",
};

export const aztec: TongueData = {
  roots:
    "cuetla:wolf cuauh:eagle cacal:raven tlo:hawk miz:lion ocelo:jaguar maza:deer coyo:fox coa:serpent cipac:dragon tecolo:owl xico:bee huilo:dove azta:crane ahua:oak oco:pine huexo:willow aca:reed tol:reed xochi:flower izhua:leaf huitz:thorn necu:honey cen:grain xilo:grain te:stone tepe:mountain atoya:river hueya:sea quiyau:rain cepa:snow itz:glass ce:frost eca:wind tlatzin:thunder mix:cloud ayau:mist tle:fire tlexo:ember nex:ash tlal:earth xal:sand xopan:spring tona:sun metz:moon citlal:star ilhui:sky tlahuiz:dawn teotla:dusk yohual:night cehual:shadow tlanex:light petla:bright izta:white tlil:black tlapal:red quil:green coz:gold tepoz:iron epyo:pearl chalchi:jade xiuh:jade macua:sword tlaco:spear chimal:shield mi:arrow yao:battle ez:blood tlan:fang cualan:wrath tecu:crown chica:strong mahuiz:glory huey:high oquich:brave iciuh:swift ixtla:wise nel:true nahua:law cuica:song ilna:memory ihui:peace paqui:joy tlazo:love nemac:gift yol:life temic:dream ichta:secret teo:spirit tonal:fate cahua:silent miqui:death choqui:sorrow omi:bone ilama:old yancu:new malaca:wheel tolte:craft otli:road",
  male: "tzin:honored_one coatl:serpent catl:person tecatl:dweller huitl:plume mitl:arrow yaotl:warrior tochtli:rabbit pilli:noble temoc:descender mani:keeper olin:motion ocelotl:jaguar tecuhtli:lord cuauhtli:eagle mazatl:deer tonal:day ecatl:wind chimal:shield tlatoa:speaker tetl:stone quetzal:plume nahual:spirit cozcatl:necklace yotl:essence",
  female:
    "xochitl:flower tzin:honored_one cihuatl:woman metztli:moon atl:water malli:grass miyahua:tassel quetzal:plume citlali:star cozcatl:necklace yollotl:heart xihuitl:turquoise tototl:bird ihuitl:feather xilotl:young_corn necuhtli:nectar cuicatl:song izel:only_one tonal:day centli:corn lin mani:keeper",
  neutral: "tzin:honored_one catl:person yotl:essence hua:keeper mani:keeper olin:motion atl:water tototl:bird calli:house lin li ni qui mitl:arrow yollo:heart quetzal:plume tetl:stone cel huac zin",
  pets: "ton pil tzin",
  houses: "teca:people pan:ward calco:house tlan:place huaca:folk tepec:hill meca:line apan:water",
  lands:
    "tlan:place co:town pan:town calco:houses can:place|tenanco:walls tepec:hill_fort calli:house|huacan:land tlalpan:country nahuac:shore|cuauhtla:forest tla:thicket milpan:field|tepetl:mountain tepec:hill texcal:crag|apan:river atl:water atoyac:stream",
  childOf: ["*pil", "*pil", "*pil"],
  parentShare: 0,
  titles: "Mayeque,Mayeque,Mayeque Pochteca,Ticitl,Tlacuilo Tecuhtli,Cihuapilli,Pilli Tlatoani,Cihuatlatoani,Huey_Tlatoani",
  link: "a",
  cluster: 2,
  sounds: "x:sh tl:tl tz:ts z:s hu:w cu:kw qu:k ce:se ci:si auh:ow iuh:ew au:ow ao:ow ey:ay ll:l i:ee",
  older: "hu:uh o:u n$:ntli al$:alli il$:illi c$:ctli i$:itl a$:atl",
  simpler: "tl$:l x:sh hu:w tz:s qu:k cu:kw ll:l c:k",
  accented: "a:ā o:ō e:ē i:ī",
};
