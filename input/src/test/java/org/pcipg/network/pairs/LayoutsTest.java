package org.pcipg.network.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pcipg.SampleNetworks;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.complexes.ComplexFile;

/** One random network and its complexes, written in every layout. A bar stands for a tab, and {@code ¶} ends a line. */
class LayoutsTest {
    /** A header, and after {@code =} a row: i counts from 0 and n from 1, a and b are genes, p and q accessions. */
    private static final String SCORED = """
            =$a|$b|$s
            =$a $b $s
            =$s,$a,$b
            =$i,$a,$b,$s
            ,0,1,2=$i,$a,$b,$s
            ,source,target,weight=$i,$a,$b,$s
            Unnamed: 0,left,right,w=$i,$a,$b,$s
            "","V1","V2","V3"="$n","$a","$b",$s
            "from" "to" "weight"="$n" "$a" "$b" $s
            from|to|weight=$n|$a|$b|$s
            Table S2, our pairs¶¶Protein A;Protein B;Confidence=$a;$b;$s
            Source,Target,Type,Id,Label,Weight=$a,$b,Undirected,$i,,$s
            UniProt_A|Gene_A|UniProt_B|Gene_B|FDR|Score|source=$p|$a|$q|$b|0.01|$s|IntAct
            run|one|other|method|pcc=r1|$a|$b|AP-MS|$s
            Protein1,Protein2,AbsPos1,AbsPos2,Decoy1,Decoy2,Score=$a,$b,$n,7,false,false,$s
            Bait|Prey|Abundance|Reproducibility|Specificity|MIST|Ip=$a|$b|0.1|0.2|0.3|$s|AP-1
            Bait|Prey|PreyGene|AvgP|SaintScore|BFDR=GFP-$a_rep1|$q|$b|0.5|$s|0.01
            GeneA|GeneB|SymbolA|SymbolB|pW|pInt=1|2|$a|$b|0.001|$s
            protein_a|protein_b|origin|strength|probability|weight=$a|$b|measured|$s|0.5|0.25
            #node1|node2|combined_score=$a|$b|$s
            stringId_A|stringId_B|preferredName_A|preferredName_B|score|ascore|escore=9606.$p|9606.$q|$a|$b|$s|0|0.5
            =$a|$x|$b|$y|$s|experiments:Two-hybrid;pmids:1
            =$a $b {'weight': $s}
            =$a,$b,{'kind': 'AP-MS', 'weight': np.float64($s)}
            =$a pp $b:$s
            pair,iptm=$a-$b,$s
            Gene A,Gene B,Accession A,Accession B,score=$a,$b,$p,$q,$s¶K$n,$b,CON__Q$n,$q,$s
            jobs,ptm,iptm=$a_and_$b,0.5,$s
            jobs,iptm=$a_and_$b_1-$x,$s
            job_name,best_pdockq=$a_vs_$b,$s
            PPI,score=$a:$b,$s
            GENESYMBOLA,GENESYMBOLB,contact_probability,model_confidence=$a,$b,$s,0.5
            UniProt_ID,Gene_Symbol,SPOC_score,FDR_(%),ipTM_max=$p / $q,$a / $b; OTHER,$s,0.4,0.5
            complex_name,spoc_score=$a__$b__$xaa,$s
            gene1,gene2,alphafold_confidence=$a,$b,$s
            gene1,gene2,hgscore,FDR=$a,$b,$s,0.01
            Protein1,Protein2,Decoy,Score=$a,$b,F,$s¶$a,X$n,T,$s
            Protein1,Protein2,Target/Decoy,Score=$a,$b,T,$s¶$a,X$n,D,$s
            name,interaction,weight=$a (pp) $b,pp,$s
            =x:$a|x:$b|-|-|-|-|-|-|-|taxid:9606|taxid:9606|-|-|-|intact-miscore:$s
            """;

    private static final String UNSCORED = """
            =$a,$b
            0,1=$a,$b
            V1 V2=$a $b
            Query,Hit=$a,$b
            A,B=$a,$b
            this,that=$a,$b
            ,bait,prey=$i,$a,$b
            "V1" "V2"="$n" "$a" "$b"
            =$a $b {}
            =$a pp $b
            mz,pep2.sequence,pep1.sequence,pep2.accession,pep1.accession=852.1,AK$b,GK$a,$b,$a
            Score,Peptide 1,Protein 1,Peptide2,Protein 2=$x,AKR,$a,GKR,$b
            Order,Peptide,Score,Proteins=$n,AKR(2)-GGKR(3),0.01,$a(10)-$b(50)/$a(10)-OTHER(7)/
            Official Symbol Interactor A|Official Symbol Interactor B|Experimental System Type=$a|$b|physical
            """;

    /** The same for complexes: {@code $[;]} joins the genes, and {@code $(;)} the accessions. */
    private static final String LISTS = """
            =$[|]
            =$[ ]
            =$[,]
            =c$n|na|$[|]
            =cluster_$n|$[|]
            =$n|0.5|$[|]
            =complex $n|$[ ]
            =complex $n,$[;]
            =Cluster $n: $[, ]
            ={'$[', ']'}
            =c$n;$[,]
            ,0,1,2,3,4,5=$i,$[,]
            label,nodes=complex $n,$[;]
            what|who=c$n|$[, ]
            ,complex,members=$i,c$n,"['$[', ']']"
            HuMAP2_ID,Confidence,Uniprot_ACCs,genenames=HuMAP2_0000$i,1,$( ),$[ ]
            MCODE App Results¶Date: Jan 2, 2020¶¶Cluster|Score (Density*#Nodes)|Nodes|Edges|Node IDs=$n|4.5|5|9|$[, ]
            Cluster,Size,Density,P-value,Members=$n,4,0.5,0.01,"$[ ]"
            ComplexID|ComplexName|Organism|subunits(UniProt IDs)|subunits(Gene name)=$n|c $n|Human|$(;)|$[;]
            """;

    private static final String MEMBERSHIPS = """
            =$a|$n
            =$i,$a
            name,cluster=$a,$n.0
            =$a,set_$n
            "","x"="$a",$n
            ,node,community=$x,$a,$i
            "__mclCluster","name","selected","shared name"="$n","$a","false","$a"
            #clustering method|cluster number|cluster color|gene count|protein name=MCL|$n|Red|5|$a
            complex,members=c$n,$a
            ORF|Name|Complex=$p|$a|complex $n
            accession|symbol|module=$p|$a|M$n
            """;

    private record Planted(List<List<Integer>> complexes, List<int[]> pairs, Network network) {
        static Planted of(long seed) {
            Random random = new Random(seed);
            List<List<Integer>> complexes = new ArrayList<>();
            List<int[]> pairs = new ArrayList<>();
            for (int c = 4 + random.nextInt(5), next = 1; c > 0; c--) {
                List<Integer> members = IntStream.range(next, next + 3 + random.nextInt(4))
                        .boxed()
                        .toList();
                members.forEach(a -> members.stream()
                        .filter(b -> b > a)
                        .forEach(b -> pairs.add(new int[] {a, b, 10 + random.nextInt(90)})));
                complexes.add(members);
                next += members.size();
            }
            Collections.shuffle(pairs, random);
            Network.Builder builder = Network.builder();
            pairs.forEach(pair -> builder.add(gene(pair[0]), gene(pair[1]), pair[2] / 100.0));
            return new Planted(complexes, pairs, builder.build());
        }
    }

    private static String gene(int protein) {
        return "GEN" + protein;
    }

    private static String accession(int protein) {
        return "P" + (10_000 + protein);
    }

    private static String fill(String row, int index, int a, int b, int percent) {
        return row.replace("$i", "" + index)
                .replace("$n", "" + (index + 1))
                .replace("$a", gene(a))
                .replace("$b", gene(b))
                .replace("$p", accession(a))
                .replace("$q", accession(b))
                .replace("$x", "" + (500 + a))
                .replace("$y", "" + (500 + b))
                .replace("$s", "0." + percent);
    }

    private static String row(String layout) {
        return layout.substring(layout.indexOf('=') + 1);
    }

    private static String text(String layout, int rows, IntFunction<String> row) {
        return (layout.substring(0, layout.indexOf('=')) + "¶"
                        + IntStream.range(0, rows).mapToObj(row).collect(joining("¶")))
                .replace('|', '\t')
                .replace('¶', '\n')
                .replaceFirst("^\n", "");
    }

    private static void assertNetwork(String text, Network expected) {
        Network read = InputFile.read(
                        "in.txt",
                        text.getBytes(UTF_8),
                        1 << 20,
                        file -> NetworkReader.read(file, EdgeTables.open(file), NetworkOptions.DEFAULT))
                .network();
        assertThat(SampleNetworks.pairs(read)).as(text).isEqualTo(SampleNetworks.pairs(expected));
    }

    private static void assertList(String text, Planted planted) {
        ComplexFile read = InputFile.read(
                "in.txt",
                text.getBytes(UTF_8),
                1 << 20,
                file -> ComplexFile.read(file, new Table(file), planted.network));
        assertThat(read.list().complexes())
                .as(text)
                .isEqualTo(planted.complexes.stream()
                        .map(members -> Set.copyOf(
                                members.stream().map(LayoutsTest::gene).toList()))
                        .toList());
    }

    @Property(tries = 20, seed = "1")
    void everyLayoutGivesTheSameNetwork(@ForAll long seed) {
        Planted planted = Planted.of(seed);
        Network network = planted.network;
        (SCORED + UNSCORED)
                .lines()
                .forEach(layout -> assertNetwork(
                        text(layout, planted.pairs.size(), i -> {
                            int[] pair = planted.pairs.get(i);
                            return fill(row(layout), i, pair[0], pair[1], pair[2]);
                        }),
                        layout.contains("$s") ? network : network.withoutStrengths()));
        for (String corner : List.of(",", "gene,", "")) {
            assertNetwork(
                    text(
                            corner + String.join(",", network.names().list()) + "=",
                            network.size(),
                            u -> network.names().get(u)
                                    + IntStream.range(0, network.size())
                                            .map(v -> network.graph().arc(u, v))
                                            .mapToObj(arc -> "," + (arc < 0 ? 0 : network.strength(arc)))
                                            .collect(joining())),
                    network);
        }
        assertNetwork(
                "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'><key id='n' for='node' attr.name='name'/>"
                        + "<key id='w' for='edge' attr.name='weight' attr.type='double'/><graph edgedefault='undirected'>"
                        + IntStream.rangeClosed(1, network.size())
                                .mapToObj(p -> "<node id='n" + p + "'><data key='n'>" + gene(p) + "</data></node>")
                                .collect(joining())
                        + planted.pairs.stream()
                                .map(pair -> "<edge source='n%s' target='n%s'><data key='w'>0.%s</data></edge>"
                                        .formatted(pair[0], pair[1], pair[2]))
                                .collect(joining())
                        + "</graph></graphml>",
                network);
    }

    @Property(tries = 20, seed = "1")
    void everyLayoutGivesTheSameComplexes(@ForAll long seed) {
        Planted planted = Planted.of(seed);
        List<List<Integer>> sets = planted.complexes;
        LISTS.lines()
                .forEach(layout -> assertList(
                        text(layout, sets.size(), i -> {
                            String row = row(layout);
                            for (String joint : List.of("|", " ", ",", ";", ", ", "', '")) {
                                row = row.replace(
                                                "$[" + joint + "]",
                                                sets.get(i).stream()
                                                        .map(LayoutsTest::gene)
                                                        .collect(joining(joint)))
                                        .replace(
                                                "$(" + joint + ")",
                                                sets.get(i).stream()
                                                        .map(LayoutsTest::accession)
                                                        .collect(joining(joint)));
                            }
                            return fill(row, i, 0, 0, 0);
                        }),
                        planted));
        MEMBERSHIPS
                .lines()
                .forEach(layout -> assertList(
                        text(
                                layout,
                                sets.size(),
                                i -> sets.get(i).stream()
                                        .map(member -> fill(row(layout), i, member, 0, 0))
                                        .collect(joining("¶"))),
                        planted));
        String titles = IntStream.range(0, sets.size())
                .mapToObj(c -> "Set" + (char) ('a' + c))
                .collect(joining(","));
        assertList(
                text(
                        titles + "=",
                        6,
                        r -> sets.stream()
                                .map(set -> r < set.size() ? gene(set.get(r)) : "")
                                .collect(joining(","))),
                planted);
    }
}
