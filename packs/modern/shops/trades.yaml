shops:
  trades:
    - id: general
      keeper: store owner
      words: [hardware]
      name: ["{surname}'s [Hardware|Surplus|Mini Mart]"]
      text:
        - "It cuts keys, holds parcels and unlocks phones, all at the same two feet of counter."
        - "The stock is behind scratched plastic, and is ordered by number."
        - "Stills of shoplifters cover the door, and some have been signed."
        - "It has been closing down for six years, and has just had the banner reprinted."
        - "The back half was a video store, and the shelves still say Comedy and Horror."
        - "Tape, tarpaulin and shovels are kept in separate aisles, on police advice."
        - "The radio is tuned to the taxi dispatcher, who is family."
        - "It is open all night, and the aisles are one shopping basket wide."
        - "Army surplus is at the back, behind the garden furniture."
    - id: weapons
      keeper: firearms dealer
      words: [gun, gunsmith]
      name: ["{surname} [Sporting Goods|Firearms]"]
      text:
        - "It shares a wall with a yoga studio, and the range keeps to agreed hours."
        - "Fishing tackle fills the front, and most customers really are there for that."
        - "Off-duty police get ten percent off and the stools by the coffee machine."
        - "The cameras are excellent, except the one over the side door."
        - "Most of the stock comes from estate sales and divorces, and the tags say which."
        - "Concrete planters line the front, since the night that someone came in by truck."
        - "There are two doors with a buzzer each, and a long form that takes less time for regulars."
    - id: armor
      keeper: workwear dealer
      name: ["{surname} [Workwear|Security Supply]"]
      text:
        - "The window has one vest on a stand, with the three bullets still in it."
        - "Any logo can be stitched on in an hour, and no proof of employment is asked for."
        - "It began with motorcycle leathers, and followed its customers into other work."
        - "Fittings are by appointment, over a dry cleaner's that gets most things out."
        - "Reporters rent from it by the week, and leave a next of kin with the deposit."
        - "Everything comes in black or in high-visibility yellow, and the yellow gets into more buildings."
        - "It kits out builders, door staff and, under a different account name, the people they are hired to keep out."
    - id: medicine
      keeper: pharmacist
      words: [pharmacy, drugstore]
      name: ["{surname} [Pharmacy|Drugs]"]
      text:
        - "There is one chair, one blood pressure cuff and a line of pensioners who treat it as a club."
        - "It also supplies the vet next door, and is not strict about which shelf is which."
        - "Anything worth stealing is an empty box, to be exchanged at the till."
        - "The consulting room is a cupboard, where a good many stitches have not been put in."
        - "It is the last one here that is not a chain, and delivers by bicycle to prove it."
        - "The labels are printed in five languages, and the warnings are given aloud in a sixth."
        - "A hatch in the shutter serves the night trade, and the questions get fewer after two."
    - id: provisions
      keeper: grocer
      words: [deli]
      name: ["{surname}'s [Deli|Market|Grocery]"]
      text:
        - "The sandwiches are named after customers, and one was dropped after the trial."
        - "Night nurses and bakers overlap here at five, buying each other's breakfast as dinner."
        - "What is about to expire goes in a crate outside, and nobody watches the crate."
        - "A winning lottery ticket was sold here once, and the photocopy has faded to blue."
        - "The shelves are arranged by the country that each wave of neighbours came from."
        - "The grill is not on the licence, and neither are the two tables."
        - "The fruit is on the pavement, the regulars' tabs are on the wall, and the coffee is better than it needs to be."
    - id: valuables
      keeper: pawnbroker
      words: [pawn]
      name: ["{surname} [Pawn|Loans and Jewelry]"]
      text:
        - "Tools come in on Friday and go out on Monday, and the jewellery stays longer."
        - "The door locks behind each customer, with an apology on a laminated card."
        - "Serial numbers are sent to the police every week, by second-class post."
        - "The same trumpet has been pawned so often that it has its own hook."
        - "Watches are opened in front of the seller, who is offered a seat first."
        - "The window is all wedding rings and guitars, and the good stock is never in it."
    - id: materials
      keeper: scrap dealer
      name: ["{surname} [Scrap|Builders' Supply]"]
      text:
        - "Copper is paid for by cheque, so a cheque-cashing van parks at the gate."
        - "The office is a shipping container with a chandelier in it."
        - "Whole staircases and shopfronts lean in rows, each tagged with a street that has been redeveloped."
        - "Contractors sell their leftovers here at four, and buy them back at seven the next morning."
        - "A magnet on a string does most of the valuing."
        - "The stock list is in one head, and is never wrong by more than a pallet."
        - "Everything crosses a weighbridge on the way in and out, including the customers."
