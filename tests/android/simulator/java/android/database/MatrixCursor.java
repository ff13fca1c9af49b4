package android.database;

import java.util.List;

/** Holds one row at most. */
public class MatrixCursor implements Cursor {
    private final List<String> columns;
    private Object[] row;
    private boolean onRow;

    public MatrixCursor(String[] columns, int capacity) { this.columns = List.of(columns); }

    public RowBuilder newRow() {
        row = new Object[columns.size()];
        return new RowBuilder();
    }

    @Override public boolean moveToFirst() { return onRow = row != null; }
    @Override public void close() { onRow = false; }

    @Override
    public int getColumnIndexOrThrow(String column) {
        if (!columns.contains(column)) {
            throw new IllegalArgumentException("no column " + column);
        }
        return columns.indexOf(column);
    }

    @Override
    public String getString(int column) {
        if (!onRow) {
            throw new IndexOutOfBoundsException("the cursor is on no row");
        }
        return row[column] == null ? null : row[column].toString();
    }

    public class RowBuilder {
        public RowBuilder add(String column, Object value) {
            if (columns.contains(column)) {
                row[columns.indexOf(column)] = value;
            }
            return this;
        }
    }
}
