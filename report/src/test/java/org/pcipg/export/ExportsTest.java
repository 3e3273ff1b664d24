package org.pcipg.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.graphml.GraphMLImporter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.json.Json;
import org.pcipg.Samples;
import org.pcipg.calling.Selection;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;

/** Each export is read back by a library that had no part in writing it. */
class ExportsTest {
    private static final int PROTEINS = 16;
    private static final int INSIDE = 15 + 10 + 6;
    private static final CSVFormat TABS =
            CSVFormat.DEFAULT.builder().setDelimiter('\t').setQuote(null).get();

    @TempDir
    static Path folder;

    private static StoredRun run;

    @BeforeAll
    static void store() {
        run = Awkward.store(folder.resolve("run"));
    }

    private static byte[] bytes(Format format) throws IOException {
        return Samples.bytes(out -> format.write(run, out));
    }

    private static String text(Format format) throws IOException {
        return new String(bytes(format), UTF_8);
    }

    /** Follows keys and indices into parsed JSON. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T> T at(Object json, Object... path) {
        for (Object step : path) {
            json = step instanceof Integer index ? ((List<?>) json).get(index) : ((Map<?, ?>) json).get(step);
        }
        return (T) json;
    }

    private static double number(Object json, Object... path) {
        return ExportsTest.<Number>at(json, path).doubleValue();
    }

    @Test
    void graphMlPassesTheSchemaAndHoldsTheWholeNetwork() throws IOException {
        SimpleGraph<String, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        Map<List<Object>, Attribute> values = new HashMap<>();
        GraphMLImporter<String, DefaultEdge> importer = new GraphMLImporter<>();
        importer.setVertexFactory(id -> id);
        importer.addVertexAttributeConsumer(
                (key, value) -> values.put(List.of(key.getFirst(), key.getSecond()), value));
        importer.addEdgeAttributeConsumer((key, value) -> values.put(List.of(key.getFirst(), key.getSecond()), value));
        importer.importGraph(graph, new StringReader(text(Format.GRAPHML)));
        BiFunction<Object, String, String> value =
                (owner, name) -> Objects.toString(values.get(List.of(owner, name)), "");
        Map<String, String> byName =
                graph.vertexSet().stream().collect(Collectors.toMap(id -> value.apply(id, "name"), id -> id));

        assertThat(byName.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        run.prediction().network().names().list());
        assertThat(graph.edgeSet()).hasSize(INSIDE + 3);
        assertThat(value.apply(byName.get(Awkward.MARKUP), "complex_name")).isEqualTo("<b>Septins</b>");
        assertThat(value.apply(byName.get(Awkward.FORMULA), "status")).isEqualTo("known");
        assertThat(value.apply(byName.get("LONER"), "complex")).isEmpty();
        assertThat(value.apply(graph.getEdge("SEPT2", "N1"), "strength")).isEqualTo("0.25");
        assertThat(value.apply(graph.getEdge("SEPT2", "N1"), "complex")).isEmpty();
        assertThat(value.apply(graph.getEdge("N2", "N1"), "complex")).isEqualTo(Awkward.idOf("N1"));
        assertThat(value.apply(graph.getEdge("LONER", "MARCH1"), "origin")).isEqualTo("predicted");
    }

    @Test
    void cx2DeclaresWhatItUsesAndPlacesEveryMember() throws IOException {
        List<Map<String, Object>> document = new Json().toType(text(Format.CX2), Json.LIST_OF_MAPS_TYPE);
        Map<String, Object> aspects = new LinkedHashMap<>();
        document.subList(1, document.size()).forEach(aspects::putAll);
        List<Object> nodes = at(aspects, "nodes");
        List<Object> edges = at(aspects, "edges");

        assertThat(document.get(0)).containsEntry("CXVersion", "2.0");
        assertThat(aspects.keySet())
                .containsExactly(
                        "metaData",
                        "attributeDeclarations",
                        "networkAttributes",
                        "nodes",
                        "edges",
                        "visualProperties",
                        "visualEditorProperties",
                        "status");
        for (Object count : ExportsTest.<List<Object>>at(aspects, "metaData")) {
            List<Object> elements = at(aspects, ExportsTest.<String>at(count, "name"));
            assertThat(elements).hasSize((int) number(count, "elementCount"));
        }
        assertThat(nodes.stream().<String>map(node -> at(node, "v", "name")))
                .containsExactlyInAnyOrderElementsOf(
                        Awkward.PLANTED.stream().flatMap(List::stream).toList());
        assertThat(nodes.stream().map(node -> List.of(number(node, "x"), number(node, "y"))))
                .doesNotHaveDuplicates();
        assertThat(edges).hasSize(INSIDE + 1);
        assertThat(nodes.stream().map(node -> number(node, "id")))
                .containsAll(edges.stream()
                        .flatMap(edge -> Stream.of(number(edge, "s"), number(edge, "t")))
                        .toList());
        for (String kind : List.of("node", "edge")) {
            Map<String, Object> declared = at(aspects, "attributeDeclarations", 0, kind + "s");
            for (Object element : ExportsTest.<List<Object>>at(aspects, kind + "s")) {
                ExportsTest.<Map<String, Object>>at(element, "v")
                        .forEach((name, value) -> assertThat(declared)
                                .containsEntry(name, Map.of("d", value instanceof String ? "string" : "double")));
            }
            Map<String, Object> mappings = at(aspects, "visualProperties", 0, kind + "Mapping");
            assertThat(mappings.values().stream().<String>map(mapping -> at(mapping, "definition", "attribute")))
                    .isNotEmpty()
                    .isSubsetOf(declared.keySet());
        }
    }

    @Test
    void jsonHasTheComplexesAndTheirSettings() throws IOException {
        Map<String, Object> json = new Json().toType(text(Format.JSON), Json.MAP_TYPE);
        int place = Integer.parseInt(Awkward.idOf(Awkward.MARKUP).substring(1)) - 1;
        Object complex = at(json, "complexes", place);
        List<Map<String, Object>> members = at(complex, "members");

        assertThat(number(json, "settings", "training", "steps")).isEqualTo(3);
        assertThat(number(complex, "confidence"))
                .isCloseTo(run.prediction().complexes().get(place).confidence(), within(1e-4));
        assertThat(number(complex, "terms", 0, "q_value")).isEqualTo(1.5e-7);
        assertThat(members.stream().map(member -> member.get("protein")))
                .containsExactlyInAnyOrderElementsOf(Awkward.PLANTED.get(0));
        assertThat(members.stream()
                        .filter(member -> member.get("new_subunit").equals(true))
                        .map(member -> member.get("protein")))
                .containsExactly(Awkward.MARKUP);
    }

    @Test
    void inAWorkbookEveryNameIsTextAndEveryScoreANumber() throws IOException {
        try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(bytes(Format.XLSX)))) {
            List<Cell> proteins = column(book.getSheet("Members"), "protein");

            assertThat(proteins)
                    .allMatch(cell -> cell.getCellType() == CellType.STRING)
                    .allMatch(cell -> cell.getCellStyle().getDataFormatString().equals("@"))
                    .extracting(Cell::getStringCellValue)
                    .containsExactlyInAnyOrderElementsOf(
                            Awkward.PLANTED.stream().flatMap(List::stream).toList());
            assertThat(column(book.getSheet("Complexes"), "size"))
                    .extracting(Cell::getNumericCellValue)
                    .containsExactlyInAnyOrder(6.0, 5.0, 4.0);
            assertThat(column(book.getSheet("Pairs"), "strength"))
                    .hasSize(INSIDE)
                    .allMatch(cell -> cell.getNumericCellValue() == 0.875);
            assertThat(column(book.getSheet("Terms"), "q_value"))
                    .extracting(Cell::getNumericCellValue)
                    .containsExactly(1.5e-7);
        }
    }

    private static List<Cell> column(Sheet sheet, String heading) {
        List<String> headings = new ArrayList<>();
        sheet.getRow(0).forEach(cell -> headings.add(cell.getStringCellValue()));
        List<Row> rows = IntStream.rangeClosed(1, sheet.getLastRowNum())
                .mapToObj(sheet::getRow)
                .toList();
        return rows.stream().map(row -> row.getCell(headings.indexOf(heading))).toList();
    }

    @Test
    void gmtHasAnIdADescriptionAndTheMembers() throws IOException {
        assertThat(TABS.parse(new StringReader(text(Format.GMT))).stream().map(CSVRecord::toList))
                .hasSize(3)
                .contains(
                        List.of(Awkward.idOf("N1"), "na", "N1", "N2", "N3", "N4"),
                        List.of(
                                Awkward.idOf("A&B"),
                                "'@Formulas",
                                "'\"quoted\"",
                                "'=SUM(1,2)",
                                "_x0041_",
                                "A&B",
                                "β-tubulin"));
    }

    @Test
    void clusterOnesColumnsAgreeWithEachOther() throws IOException {
        List<CSVRecord> rows = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(text(Format.CLUSTERONE_CSV)))
                .getRecords();

        assertThat(rows.stream().map(row -> row.get("Cluster"))).containsExactly("1", "2", "3");
        assertThat(rows.stream().map(row -> row.get("Members")))
                .contains("N1 N2 N3 N4", "'\"quoted\" =SUM(1,2) _x0041_ A&B β-tubulin");
        for (CSVRecord row : rows) {
            ToDoubleFunction<String> cell = name -> Double.parseDouble(row.get(name));
            double inside = cell.applyAsDouble("Internal weight");
            double size = cell.applyAsDouble("Size");
            assertThat(cell.applyAsDouble("Density") * size * (size - 1) / 2).isCloseTo(inside, within(0.002));
            assertThat(cell.applyAsDouble("Quality") * (inside + cell.applyAsDouble("Boundary weight")))
                    .isCloseTo(inside, within(0.002));
        }
    }

    @Test
    void membershipsHaveARowPerProteinAndTheModelsColumns() throws IOException {
        List<CSVRecord> rows = TABS.builder()
                .setHeader()
                .get()
                .parse(new StringReader(text(Format.MEMBERSHIPS)))
                .getRecords();
        List<float[]> columns = run.prediction().fit().memberships();

        assertThat(rows.stream().map(row -> row.get("protein")))
                .hasSize(PROTEINS)
                .contains(Awkward.MARKUP, "'" + Awkward.FORMULA);
        for (int protein = 0; protein < PROTEINS; protein++) {
            for (int c = 0; c < columns.size(); c++) {
                assertThat(Float.parseFloat(rows.get(protein).get("column_" + (c + 1))))
                        .isCloseTo(columns.get(c)[protein], within(1e-4f));
            }
        }
    }

    @Test
    void aRunWithoutComplexesIsExportedToo() throws IOException {
        StoredRun empty = RunFolder.write(run.prediction().with(new Selection(1.0, 3)), folder.resolve("empty"));
        for (Format format : Format.values()) {
            assertThat(Samples.bytes(out -> format.write(empty, out)).length == 0)
                    .isEqualTo(format == Format.GMT);
        }
    }

    @Test
    void aUsersFileIsReplacedOnlyOnRequestAndTheRunsOwnNever() throws IOException {
        Path mine = Samples.write(folder, "mine.gmt", "mine");
        Path alias = Files.createSymbolicLink(folder.resolve("alias"), run.folder());

        assertThatThrownBy(() -> Format.GMT.write(run, mine, false)).hasMessageContaining("already exists");
        assertThat(mine).hasContent("mine");
        for (String own : List.of("run.json", "complexes.tsv", "cores.tsv", "report.html", "Analyses.JSON")) {
            assertThatThrownBy(() -> Format.GMT.write(run, alias.resolve(own), true))
                    .hasMessageContaining("belongs to the run");
        }
        assertThatThrownBy(() -> Format.GMT.write(run, alias, true)).hasMessageContaining("folder, link or device");
        Format.GMT.write(run, mine, true);
        assertThat(mine).hasBinaryContent(bytes(Format.GMT));
    }
}
