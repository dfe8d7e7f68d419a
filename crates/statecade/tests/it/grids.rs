use statecade::prelude::*;

fn random_grid(rng: &Rng) -> Grid {
    let mut grid = Grid::art(&"............\n".repeat(9), 8.0);
    for (cell, _) in grid.clone().cells().filter(|_| rng.chance(0.25)) {
        grid.set(cell, '#');
    }
    grid
}

#[test]
fn a_grid_reads_the_same_however_it_is_indented_and_ignores_what_is_outside() {
    let mut grid = Grid::art("\u{feff}\r\n  #é=\r\n\t.L.  \n\n", 10.0);
    assert_eq!(grid, Grid::art("#é=\n.L.", 10.0));
    assert_eq!(
        (grid.bounds().size(), grid.get(ivec2(1, 0)), grid.get(ivec2(3, 0))),
        (vec2(30.0, 20.0), Some('é'), None)
    );
    [ivec2(-1, 1), ivec2(3, 0), IVec2::MAX].into_iter().for_each(|cell| grid.set(cell, '#'));
    assert_eq!(String::from_iter(grid.cells().map(|(_, letter)| letter)), "#é=.L.");
    let (from, to) = (vec2(5.0, 15.0), vec2(25.0, 15.0));
    assert!(grid.is_clear(from, to) && !grid.solid("#L").is_clear(from, to));
}

#[test]
#[should_panic = "line 3 of the grid has 2 letters, and the first row has 3"]
fn a_ragged_row_is_named() {
    Grid::art("###\n#.#\n##", 8.0);
}

#[test]
fn a_line_is_clear_when_it_touches_no_wall() {
    let (rng, mut seen) = (Rng::new(1), [0, 0]);
    for _ in 0..2000 {
        let grid = random_grid(&rng);
        let from = rng.point_in(grid.bounds());
        let to = rng.point_in(grid.bounds());
        let to = rng.pick(&[to, to, vec2(from.x, to.y), vec2(to.x, from.y)]);
        let mut walls = grid.cells().filter(|&(_, letter)| letter == '#');
        let is_clear = !walls.any(|(cell, _)| Shape::segment(from, to).touches(&grid.cell_bounds(cell).into()));
        assert_eq!(grid.is_clear(from, to), is_clear, "{from} to {to}");
        assert!(!grid.is_clear(from, Vec2::NAN) && !grid.is_clear(from, Vec2::MAX));
        seen[usize::from(is_clear)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn a_path_is_as_short_as_a_flood_finds_and_keeps_to_open_cells() {
    let rng = Rng::new(2);
    for _ in 0..300 {
        let grid = random_grid(&rng);
        let [from, to] = [(); 2].map(|()| rng.point_in(grid.bounds()));
        let (mut reached, mut next) = (vec![(grid.cell_at(from), 0)], 0);
        while let Some(&(cell, steps)) = reached.get(next) {
            for beside in [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| cell + step) {
                if grid.get(beside) == Some('.') && reached.iter().all(|known| known.0 != beside) {
                    reached.push((beside, steps + 1));
                }
            }
            next += 1;
        }
        let shortest = reached.iter().find(|known| known.0 == grid.cell_at(to) && grid.get(known.0) == Some('.'));
        let path = grid.path(from, to);
        assert_eq!(path.as_ref().map(Vec::len), shortest.map(|known| known.1));
        path.into_iter().flatten().map(|at| grid.cell_at(at)).fold(grid.cell_at(from), |last, cell| {
            assert!(last.manhattan_distance(cell) == 1 && grid.get(cell) == Some('.'));
            cell
        });
    }
}
