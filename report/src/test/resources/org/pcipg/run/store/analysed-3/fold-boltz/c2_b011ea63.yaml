version: 1
sequences:
  - protein:
      id: ["A"]
      sequence: "IPVAHTRWAAYIKHGLFVHKLWKR"
  - protein:
      id: ["B"]
      sequence: "GVNSQEHWPHLEAEWAVLFDTNWL"
  - protein:
      id: ["C"]
      sequence: "QTNTMAERRNLVPMWSEPPHVAKY"
  - protein:
      id: ["D"]
      sequence: "THRYTQLGRYTHNTAPWQPMYWDS"
