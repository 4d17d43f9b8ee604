/**
 * What roots can mean. A row is: the word, with dots between its syllables; its power from 0 to 2; its tags; and other
 * words for it. Tags are meanings, tones and alignments, with `adj` for an adjective, `animal`, `sign` for what could be painted
 * on an inn's sign, and `idea` for a word that starts no English compound.
 */
export const CONCEPT_ROWS = `wolf 1 nature,fierce,chaotic,sign,animal hound,dog,pack,hunt
bear 2 nature,power,fierce,sign,animal
ea.gle 2 nature,noble,heroic,sign,animal bird
ra.ven 1 nature,darkness,dark,mysterious,sign,animal crow
hawk 1 nature,fierce,sign,animal falcon
li.on 2 power,noble,heroic,sign,animal
ti.ger 2 power,fierce,sign,animal cat
jag.uar 2 power,fierce,sign,idea cat
horse 1 nature,noble,sign,animal
deer 0 nature,gentle,sign,animal stag
fox 0 nature,whimsical,chaotic,sign,animal cunning,trickery
ser.pent 1 mystery,dark,evil,sign,animal snake,poison,venom
drag.on 2 power,ancient,fierce,mystical,sign,animal
swan 0 nature,noble,gentle,sign,animal grace
owl 0 wisdom,mysterious,sign,animal
bee 0 nature,whimsical,lawful,sign,animal
boar 1 war,fierce,sign,animal
dove 0 peace,gentle,good,sign,animal
crane 0 wisdom,gentle,sign,animal heron
oak 1 nature,ancient,sign tree,wood
pine 0 nature,ancient,sign tree
wil.low 0 nature,gentle,sign
reed 0 nature,gentle
rose 0 nature,noble,gentle,sign beauty
flow.er 0 nature,gentle,whimsical,idea blossom,bloom
lo.tus 0 peace,mystical,sign
leaf 0 nature,gentle,whimsical
thorn 1 nature,dark,fierce,sign pain
for.est 1 nature,ancient,idea woods
ap.ple 0 nature,whimsical,sign fruit
hon.ey 0 peace,whimsical,gentle sweet
grain 0 nature,peace harvest,farm
stone 1 elements,ancient,lawful rock
moun.tain 2 nature,power,ancient,idea
riv.er 1 nature,elements water
sea 2 nature,elements,ancient water,ocean
wave 1 elements,chaotic water,tide
rain 0 elements,gentle water
snow 0 elements,gentle ice,cold
frost 1 elements,dark ice,cold,frozen
wind 1 elements,chaotic air
storm 2 elements,fierce,chaotic tempest,chaos,lightning
thun.der 2 elements,power,heroic lightning
cloud 0 celestial,whimsical air
mist 0 mystery,mysterious,mystical fog
fire 2 elements,fierce,chaotic flame,burning
em.ber 0 elements,light flame
ash 0 darkness,dark ruin
earth 1 elements,ancient land
sand 0 elements,ancient desert
spring 0 nature,gentle,good youth
sum.mer 0 light,whimsical
win.ter 1 nature,dark cold,ice
sun 2 celestial,light,noble,good,sign solar
moon 1 celestial,mystical,mysterious,sign lunar
star 1 celestial,light,mystical,sign space
sky 2 celestial,noble air,heaven
dawn 1 light,celestial,heroic,good morning
dusk 0 darkness,celestial,mysterious twilight
night 1 darkness,celestial,dark,evil void
shad.ow 1 darkness,mystery,dark,mysterious,evil stealth,void
light 1 light,good,mystical holy,divine
bright 1 light,heroic,good,adj radiant
white 0 light,peace,adj pure
black 1 darkness,dark,evil,adj
red 1 war,fierce,adj crimson
green 0 nature,whimsical,adj
gold 2 light,power,noble wealth
sil.ver 1 light,noble,mystical
i.ron 1 war,modern,lawful steel,metal
glass 0 modern,light crystal
pearl 0 light,noble,sign jewel,gem
jade 1 ancient,noble jewel,gem
sword 2 war,heroic,sign blade
spear 1 war,heroic,sign
shield 1 war,heroic,lawful,good,sign protection,guard
ar.row 1 war,fierce,sign archer
ham.mer 1 power,fierce,sign forge
bat.tle 2 war,fierce
vic.to.ry 2 war,power,heroic,idea triumph
blood 1 war,darkness,dark,fierce,evil
fang 1 war,fierce,evil,idea claw
wrath 2 war,dark,fierce,evil,chaotic rage,revenge,vengeance
crown 2 power,noble,lawful,sign king,queen,royal
strong 2 power,heroic,adj strength,might
glo.ry 2 power,heroic,noble,idea fame,honor
high 2 power,noble,adj
brave 1 war,heroic,good,adj courage
swift 1 power,heroic,adj speed
wild 1 nature,fierce,chaotic,adj
wise 1 wisdom,ancient,adj,idea knowledge
true 1 wisdom,noble,lawful,good,adj truth,loyalty
law 1 wisdom,lawful,noble,idea justice,order
song 0 wisdom,whimsical music
mem.o.ry 0 wisdom,ancient,idea
peace 0 peace,gentle,good,lawful,idea calm
joy 0 peace,whimsical,good,idea luck
love 0 peace,gentle,good,idea
gift 0 peace,gentle,good,idea
hope 0 peace,light,heroic,good,idea
life 1 nature,peace,good,idea healing
dream 0 mystery,mystical,mysterious sleep
se.cret 1 mystery,wisdom,mysterious,idea magic,arcane,rune
spir.it 1 mystery,mystical,idea soul,ghost
fate 2 mystery,ancient,mystical,idea destiny
si.lent 0 mystery,mysterious,adj,idea silence,quiet
death 2 darkness,dark,evil doom
sor.row 0 darkness,dark grief
bone 1 darkness,ancient,dark,evil
old 1 ancient,wisdom,adj elder
e.ter.nal 2 ancient,mystical,adj,idea time
new 0 modern,adj future
wheel 0 modern,sign machine
spark 0 modern,light,whimsical,chaotic energy
bridge 0 modern,peace,lawful
craft 0 modern,wisdom,idea skill
road 0 modern,idea travel,journey
free 1 modern,heroic,chaotic,adj freedom`;
