# For a genre that has no settlements of its own. One that has leaves out the tag.
places:
  trades:
    - id: plain_trade
      tags: [plain]
      makes: services
      text: ["It lives on those who pass through."]
      trouble: ["Traffic has fallen by half, and nobody knows where it has gone."]
  wants:
    - id: plain_want
      tags: [plain]
      lacks: food
      text: ["Most of its food has to be brought in."]
      trouble: ["The stores will last five more weeks, and the next delivery is in nine."]
