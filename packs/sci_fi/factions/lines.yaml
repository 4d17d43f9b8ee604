factions:
  lines:
    surname:
      - Abara
      - Achebe
      - Adeyemi
      - Akande
      - Alcott
      - Amari
      - Anand
      - Banerjee
      - Barros
      - Beaumont
      - Brandt
      - Calloway
      - Chandra
      - Dacosta
      - Demir
      - Duarte
      - Eklund
      - Esparza
      - Farouk
      - Ferreira
      - Galvan
      - Halden
      - Hayashi
      - Ibarra
      - Idris
      - Ishida
      - Jansky
      - Kaminski
      - Karam
      - Kovac
      - Laurent
      - Lindqvist
      - Madsen
      - Marchetti
      - Mbeki
      - Moreau
      - Nakamura
      - Navarro
      - Novak
      - Okafor
      - Orlov
      - Osei
      - Pryce
      - Quintero
      - Rahman
      - Renner
      - Rourke
      - Salazar
      - Sandoval
      - Sato
      - Selby
      - Tamura
      - Ueda
      - Valdez
      - Varga
      - Whitlock
      - Yun
      - Zamora
      - Zhou
      - Tupou
      - Nguyen
      - Mwangi
      - Petrakis
      - Quispe
      - Haddad
      - Oyelaran
      - Szabo
      - Thapa
      - Wirth
      - Baptiste
    hope:
      - Amity
      - Apogee
      - Candor
      - Clemency
      - Concord
      - Daybreak
      - Dividend
      - Equinox
      - Foothold
      - Fortitude
      - Halfway
      - Harvest
      - Lodestar
      - Meridian
      - Parallax
      - Patience
      - Perigee
      - Plenty
      - Prospect
      - Prudence
      - Respite
      - Solace
      - Solstice
      - Tenacity
      - Thrift
      - Verity
      - Zenith
      - Lagos
      - Lisbon
      - Manila
      - Quito
      - Tromso
      - Mombasa
      - Osaka
      - Recife
      - Odessa
      - Darwin
      - Cusco
    number: [Two, Three, Four, Five, Six, Seven, Nine, Eleven, Twelve, Nineteen]
    creed:
      - "[Long|First|Patient|Returning|Unbroken|Distant] [Signal|Orbit|Voyage|Dawn|Carrier]"
    hue: [Amber, Black, Blue, Cobalt, Gray, Infrared, Red, Silver, Slate, White]
    ware:
      - Air
      - Alloy
      - Cargo
      - Coolant
      - Deuterium
      - Helium
      - Hull
      - Ice
      - Isotope
      - Ore
      - Protein
      - Relay
    ordinal: [Second, Third, Fourth, Fifth, Seventh, Ninth, Eleventh, Twelfth]
    sly: [Blank, Burned, Cold, Ghost, Loose, Scrubbed, Spare, Unlisted]
    study: [Deep Survey, Forecasting, Long Records, Signals, Terraforming, Xenology]
    aim:
      - when: { past: conquest, side: second }
        text:
          - To get {scene} back from {other}, using an override code that was never changed.
      - when: { past: conquest, side: first }
        text:
          - To find what {other} left running in the computers at {scene}.
      - when: { past: stalemate, side: first }
        text:
          - To buy the firm that supplies air to {scene}, having failed to take the place by force.
      - when: { past: stalemate, side: second }
        text:
          - To put enough guns in orbit over {scene} before {other} can rebuild.
      - when: { past: grudge, side: first }
        text:
          - To recover the recording that proves what {other} did in {event}.
      - when: { past: grudge, side: second }
        text:
          - To erase its part in {event} from the last archive that has it.
