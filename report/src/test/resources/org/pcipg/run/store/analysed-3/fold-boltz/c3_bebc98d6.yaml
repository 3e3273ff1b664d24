version: 1
sequences:
  - protein:
      id: ["A"]
      sequence: "KDRQVKVRVRAPMGKSAQWACNWF"
  - protein:
      id: ["B"]
      sequence: "WFFKKPWPGYDISAGTMTRIIMSS"
  - protein:
      id: ["C"]
      sequence: "IQMVYKICDTNGTHLLLVNGRYDE"
  - protein:
      id: ["D"]
      sequence: "YTWPGFKQHWCSPNPTGVCTDKEK"
  - protein:
      id: ["E"]
      sequence: "DFYDRIPQPGMRFYSHEQYVQELK"
