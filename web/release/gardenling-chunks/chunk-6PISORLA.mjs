var e=Symbol.for("gardenling.tour");export{e as a};
