version: 1
sequences:
  - protein:
      id: ["A"]
      sequence: "GERGIGEQPVLVKSMEHMCAALYM"
  - protein:
      id: ["B"]
      sequence: "RPMPDDMYREKHYVSNKGVHLHIN"
  - protein:
      id: ["C"]
      sequence: "DKDRDWMIPLCMGMWLIMEVYWYD"
  - protein:
      id: ["D"]
      sequence: "IIAIPDKVDDAALNSSFETMDTGG"
  - protein:
      id: ["E"]
      sequence: "FFMLETYLFHFVCMYVHGLQVGCI"
