# In an opening, {value} is a feature. The topic says what the second material is: a container that it comes `in`
# (`awaited` if a later sentence names it), a part that is `on` it, or trim that the user `asked` for.
# A narrow batch leads with the feature, since the rest is much the same.

items:
  lines:
    opening:
      - when: { narrow: false }
        unless: { topic: [asked, awaited] }
        text:
          - "{One}, {value}."
          - "{This_one} {~be} {value}."
      - when: { narrow: true, topic: none }
        text: "{One}, {value}."
      - when: { narrow: true, topic: none }
        unless: { group: material }
        weight: 10
        text: "{This_one} {~be} {value}."
      - when: { topic: none, narrow: true, group: material }
        weight: 30
        text: "{Value}, {this_one} {verdict}."
      - when: { topic: none, narrow: true, form: [plate, mail] }
        weight: 20
        text: "{Value}, {this_one} {fit}."
      - when: { topic: on }
        text:
          - "{This_one} {~have} {fitting}, and {~be} {value}."
          - "{Value}, {this_one} {~have} {fitting}."
      - when: { topic: on, narrow: false }
        text: "{This_one} {~be} {value}, and {~have} {fitting}."
      - when: { topic: [in, awaited] }
        text:
          - "{This_one} is {value}, and comes in {fitting}."
          - "{Value}, {this_one} comes in {fitting}."
      - when: { topic: on, narrow: true }
        weight: 24
        text: "{Value}, {this_one} {~have} {fitting}."
      - when: { topic: [in, awaited], narrow: true }
        weight: 24
        text: "{Value}, {this_one} is [kept|packed|sold] in {fitting}."
      - when: { topic: [in, awaited], narrow: true }
        text: "{Fitting} holds {one}, {value}."
      - when: { topic: asked }
        text:
          - "{One} trimmed with {secondary}, {value}."
          - "{This_one} {~be} {value}, and trimmed with {secondary}."
          - "{Value}, {this_one} {~be} trimmed with {secondary}."
    fit:
      - "{~were} made for someone [tall|broad|slight]"
      - "{~have} been let out at least once"
      - "{~follow} a pattern favored in {town}"
      - would suit a wearer of middling build
      - "{~were} fitted to someone who stooped"
      - "{~leave} room for thick padding underneath"
      - "{~were} meant for the front rank"
      - "{~have} been altered for a left-handed wearer"
      - "{~were} cut down from a larger size"
      - "{~were} built with long watches in mind"
    verdict:
      - would [please|satisfy] a demanding workshop
      - is worth the trouble of carrying home
      - needs no further sorting
      - would sell quickly in any [market|port]
      - is the sort that apprentices are not trusted with
      - deserves a [skilled|patient] hand
      - would be hard to replace at short notice
      - is what a careful buyer asks for by name
      - has plainly been chosen by someone who knew the trade
      - will repay slow work
      - is better than its price suggests
      - bears the tag of a reputable dealer
      - has been weighed and certified
      - is as much as one [job|commission] should need
      - would be wasted on rough work
      - should give little trouble at the bench
      - compares well with anything sold locally
      - has already drawn [two|three] offers
      - was set aside from the common stock
